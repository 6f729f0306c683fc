import { untrack } from 'svelte';
import { guest } from '../app/guest.svelte';
import { router } from '../app/router.svelte';
import { recall, remember } from '../app/storage';
import { notifier } from '../match/notifier.svelte';
import { alerts } from './api';
import { closeNotifications, hasPush, needsInstalling, subscribe, unsubscribe } from './push';

/** Whose alerts this browser has subscribed to. */
interface Holder {
  token: string;
  isGuest: boolean;
}

export type Standing =
  'pushed' | 'inPage' | 'pushFailed' | 'off' | 'offInPage' | 'denied' | 'install' | 'unsupported';

const ignore = () => undefined;

/** This browser's alerts: pushes if it can have them, and else the open page's notifications. */
class Device {
  /** The server's. It is null if that sends no alerts, and undefined until it has been read. */
  key = $state<string | null>();
  #holder = $state.raw(recall('push') as Holder | null);
  #permission = $state(hasPush ? Notification.permission : undefined);

  get standing(): Standing {
    const canPush = hasPush && this.key !== null;
    if (this.#holder && canPush) return 'pushed';
    if (notifier.on) return canPush ? 'pushFailed' : 'inPage';
    if (needsInstalling && this.key !== null) return 'install';
    if ((this.#permission ?? notifier.permission) === 'denied') return 'denied';
    if (canPush) return 'off';
    return notifier.permission === 'unsupported' ? 'unsupported' : 'offInPage';
  }

  async readKey(): Promise<string | null> {
    if (this.key === undefined) this.key = (await alerts.info()).push_key ?? null;
    return this.key;
  }

  /** Call it from a click. Resolves with whether the browser's push service has failed. */
  async turnOn(): Promise<boolean> {
    await notifier.turn(true);
    if (!hasPush) return false;
    const hasAsked = notifier.permission !== 'unsupported';
    this.#permission = hasAsked ? Notification.permission : await Notification.requestPermission();
    if (this.#permission !== 'granted') return false;
    const key = await this.readKey();
    return !!key && !(await guest.signed((token) => this.#subscribe(token, key)));
  }

  async turnOff(): Promise<void> {
    await notifier.turn(false);
    if (!this.#holder) return;
    await guest.using(this.#holder.token, alerts.endPush);
    await this.#forget();
  }

  /**
   * A browser may replace its subscription, and the language may have changed. A guest who signs in
   * keeps their alerts. With any other change of player the server has ended them.
   */
  async keepUp(): Promise<void> {
    const { player } = guest;
    const holder = this.#holder;
    if (!holder) return;
    const isSame = player?.token === holder.token || (holder.isGuest && player?.account);
    if (!player || !isSame || !hasPush || Notification.permission !== 'granted') {
      await notifier.turn(false);
      return this.#forget();
    }
    const key = await this.readKey();
    if (key) await this.#subscribe(player.token, key);
    else await this.#forget();
  }

  noteOtherTab(): void {
    this.#holder = recall('push') as Holder | null;
  }

  async #subscribe(token: string, key: string): Promise<boolean> {
    if (!(await subscribe(token, key))) return false;
    this.#hold({ token, isGuest: !guest.hasAccount });
    return true;
  }

  async #forget(): Promise<void> {
    this.#hold(null);
    await unsubscribe().catch(ignore);
  }

  #hold(holder: Holder | null): void {
    this.#holder = holder;
    remember('push', holder);
  }
}

export const device = new Device();

/** An alert has done its work once its page is seen. */
function tidy(): void {
  if (!document.hidden) closeNotifications(location.origin + location.pathname).catch(ignore);
}

addEventListener('focus', tidy);
addEventListener('storage', ({ key }) => key === 'rondel.push' && device.noteOtherTab());
$effect.root(() => {
  const player = $derived(`${guest.player?.token} ${guest.hasAccount}`);
  // If it fails, the next page tries again.
  $effect(() => {
    void player;
    untrack(() => device.keepUp().catch(ignore));
  });
  $effect(() => {
    void router.route;
    tidy();
  });
});

import { getAbortSignal } from 'svelte';
import { guest } from '../app/guest.svelte';
import { api } from '../net/api';

const REFRESH_MS = 5000;

/** Whether the player is out of a match that goes on, which its tournament does not say. */
export class OwnSeat {
  /** The match that they are out of. */
  left = $state<string>();

  /** Make it while a component starts. */
  constructor(playing: () => string | undefined) {
    const current = $derived(playing());
    $effect(() => {
      const [match, me, signal] = [current, guest.player?.id, getAbortSignal()];
      if (!match || match === this.left) return;
      const look = async () => {
        // The next look may go through.
        const summary = await api.summary(match).catch(() => undefined);
        if (!signal.aborted && summary?.seats.some((it) => it.player === me && it.out))
          this.left = match;
      };
      void look();
      const timer = setInterval(() => document.hidden || void look(), REFRESH_MS);
      return () => clearInterval(timer);
    });
  }
}

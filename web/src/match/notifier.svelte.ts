import { recall, remember } from '../app/storage';
import logo from '../ui/rondel.svg';

/** Plain HTTP has no notifications, and Chromium on Android lets only a service worker make them. */
function canNotify(): boolean {
  if (!isSecureContext || !('Notification' in globalThis)) return false;
  // With permission, the trial below would be shown.
  if (Notification.permission === 'granted') return !/Android.+Chrome\//.test(navigator.userAgent);
  try {
    new Notification('', {});
    return true;
  } catch {
    return false;
  }
}

const supported = canNotify();

/** The system's notifications, for those who have asked for them. */
class Notifier {
  permission = $state<NotificationPermission | 'unsupported'>(
    supported ? Notification.permission : 'unsupported',
  );
  #wanted = $state(recall('notify') === true);

  get on(): boolean {
    return this.#wanted && this.permission === 'granted';
  }

  /** Call it from a click, since it may ask for permission. */
  async turn(on: boolean): Promise<void> {
    if (on && supported) this.permission = await Notification.requestPermission();
    this.#wanted = on;
    remember('notify', on);
  }

  /** Shows nothing to somebody who is looking, or gets pushes. A `tag` replaces its earlier one. */
  show(title: string, body: string, tag: string): Notification | undefined {
    if (!this.on || document.hasFocus() || recall('push')) return;
    try {
      const note = new Notification(title, { body, tag, icon: logo });
      note.onclick = () => {
        window.focus();
        note.close();
      };
      return note;
    } catch {
      // Android can pass for a desktop browser.
      this.permission = 'unsupported';
    }
  }
}

export const notifier = new Notifier();

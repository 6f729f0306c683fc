import { connection } from '../app/link.svelte';

const REPEAT_MS = 15_000;
/** A page that nobody has touched for this long has been left, though it has the focus. */
const IDLE_MS = 5 * 60_000;

/** Tells the server, until `signal`, whether the player has the match before their eyes. */
export function reportLooking(match: string, signal: AbortSignal): void {
  let touchedAt = Date.now();
  let looking = false;

  function report() {
    const was = looking;
    looking =
      !signal.aborted &&
      !document.hidden &&
      document.hasFocus() &&
      Date.now() < touchedAt + IDLE_MS;
    if (looking || was) connection.look(looking ? match : null);
  }

  function touch() {
    touchedAt = Date.now();
    if (!looking) report();
  }

  for (const type of ['focus', 'pointerdown', 'pointermove', 'keydown'])
    addEventListener(type, touch, { signal });
  for (const type of ['blur', 'visibilitychange']) addEventListener(type, report, { signal });
  const timer = setInterval(report, REPEAT_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    report();
  });
  report();
}

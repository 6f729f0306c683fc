// The one guard against stray presses. It sees every click before any control does.
//
// A click is dropped if it only repeats the one before, or if its control came to that place too
// late to have been aimed at. A control can be exempt in three ways:
//
// - `data-repeat`: it is meant to be pressed quickly, as a stepper is.
// - `data-harmless`: it can be undone, so it may be pressed just after its neighbour.
// - `data-called`: the player's own last press has brought it, as a lifted piece brings its goals.

import { on } from 'svelte/events';
import { controlAt, contains, LayoutHistory, meaningOf, type Point } from './layouts';

/** A second press this soon, on the same spot, is part of the first. */
const ECHO_MS = 850;
const SAME_SPOT_PX = 24;
/** Nobody sees a control, decides and presses it in less time than this. */
const AIM_MS = 400;
/** Fields and folds change only a draft, which is in plain sight. */
const REPEATABLE = '[data-repeat], label, input, select, textarea, summary';

interface Press {
  at: number;
  control: Element;
  meaning: string;
  /** Null for a key. */
  point: Point | null;
}

function isEcho(press: Press, last: Press | null): boolean {
  if (!last || press.at - last.at >= ECHO_MS) return false;
  const stepper = press.control.closest(REPEATABLE);
  if (stepper && (stepper.contains(last.control) || press.meaning === last.meaning)) return false;
  if (press.control.matches('[data-harmless]') && press.meaning !== last.meaning) return false;
  if (!press.point || !last.point) return press.point === last.point;
  const distance = Math.hypot(press.point.x - last.point.x, press.point.y - last.point.y);
  return press.control === last.control || distance < SAME_SPOT_PX;
}

function isSurprise({ at, control, meaning, point }: Press, history: LayoutHistory): boolean {
  if (control.matches('[data-called]')) return false;
  // A dialog's backdrop lies outside its box.
  if (point && !contains(control.getBoundingClientRect(), point)) return false;
  const seen = history.before(at - AIM_MS, control);
  return (
    !!seen && !seen.some((it) => it.meaning === meaning && (!point || contains(it.box, point)))
  );
}

/** Guards the whole page. Returns the function that stops. */
export function guardPresses(): () => void {
  const history = new LayoutHistory(AIM_MS);
  let last: Press | null = null;

  function click(event: MouseEvent) {
    const control = controlAt(event.target);
    if (!control || !event.isTrusted) return;
    const point = event.detail ? { x: event.clientX, y: event.clientY } : null;
    const press = { at: event.timeStamp, control, meaning: meaningOf(control), point };
    if (isEcho(press, last) || isSurprise(press, history)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      // The blink tells somebody who meant it to press again.
      if (control.matches('button')) control.animate({ opacity: [0.45, 1] }, 250);
    } else if (control.ariaDisabled !== 'true') last = press;
  }

  function keydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') last = null;
    else if (event.repeat && !controlAt(event.target)?.closest(REPEATABLE)) event.preventDefault();
  }

  const stops = [
    on(window, 'click', click, { capture: true }),
    on(window, 'keydown', keydown, { capture: true }),
    history.watch(),
  ];
  return () => stops.forEach((stop) => stop());
}

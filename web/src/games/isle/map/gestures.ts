// Drag, pinch, wheel and double tap.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { apart, between, type Point } from './geometry';
import type { Lens } from './lens.svelte';

export const DOUBLE_TAP_MS = 260;
/** A press that strays further than this, in pixels, is a drag. */
const SLOP = 7;

export const gestures =
  (lens: Lens): Attachment<HTMLElement> =>
  (element) => {
    const fingers = new Map<number, Point>();
    let start: Point = { x: 0, y: 0 };
    /** This press has been a drag, a pinch or a double tap, and so is no press of a square. */
    let moved = false;
    let lastTap = { ...start, time: -Infinity };

    function placeOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
    }

    function press(event: PointerEvent) {
      if (event.button !== 0) return;
      fingers.set(event.pointerId, placeOf(event));
      moved = fingers.size > 1;
      start = placeOf(event);
    }

    function move(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), placeOf(event)];
      if (!from || (!moved && apart(start, to) < SLOP)) return;
      moved = true;
      const by = { x: to.x - from.x, y: to.y - from.y };
      fingers.set(event.pointerId, to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        const factor = Math.max(1, apart(to, other)) / Math.max(1, apart(from, other));
        lens.zoom(factor, between(from, other, 0.5), false);
        lens.drag({ x: by.x / 2, y: by.y / 2 });
      } else lens.drag(by);
    }

    /** It goes by the finger's lifting, since the page's guard drops a double tap's second click. */
    function release(event: PointerEvent) {
      if (moved || !fingers.has(event.pointerId)) return;
      if (event.target instanceof Element && event.target.closest('[data-pick]')) return;
      const tap = { ...placeOf(event), time: performance.now() };
      moved = tap.time - lastTap.time < DOUBLE_TAP_MS && apart(tap, lastTap) < 4 * SLOP;
      lastTap = tap;
      if (moved && !lens.zoom(1.8, tap)) lens.fit();
    }

    /** Runs before a square hears of the click, and keeps from it those that were gestures. */
    function click(event: MouseEvent) {
      if (moved && event.detail) event.stopPropagation();
    }

    function wheel(event: WheelEvent) {
      const pinching = event.ctrlKey || event.metaKey;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (pinching ? 4 : 1);
      lens.zoom(2 ** (-Math.max(-150, Math.min(150, pixels)) / 400), placeOf(event), false);
    }

    /** Otherwise a quick drag starts an unseen fling, and the next tap only stops it. */
    function preventFling(event: TouchEvent) {
      if (moved && event.cancelable) event.preventDefault();
    }

    const lift = (event: PointerEvent) => fingers.delete(event.pointerId);
    const stops = [
      on(element, 'pointerdown', press),
      on(window, 'pointermove', move),
      on(element, 'pointerup', release),
      on(window, 'pointerup', lift),
      on(window, 'pointercancel', lift),
      on(element, 'click', click, { capture: true }),
      on(element, 'wheel', wheel, { passive: false }),
      on(element, 'touchmove', preventFling, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };

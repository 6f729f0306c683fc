// One finger or the main button uses the tool. Two fingers, or another button, move the map.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { apart, between, type Point } from '../../games/isle/map/geometry';
import type { Place } from '../interface';
import { steadied } from './stroke';
import type { Viewport } from './viewport.svelte';

export interface Hand {
  /** Whether a drag from here uses the tool. Otherwise it moves the map. */
  grips(place: Place): boolean;
  begin(place: Place): void;
  reach(place: Place): void;
  /** Ends a stroke, or makes a press. */
  finish(): void;
  cancel(): void;
}

/** A press that strays further than this, in pixels, is a drag. */
const SLOP = 7;

export const pointer =
  (view: Viewport, hand: Hand): Attachment<HTMLElement> =>
  (element) => {
    const fingers = new Map<number, Point>();
    let start: Point = { x: 0, y: 0 };
    let place: Place = [0, 0];
    let mode: 'press' | 'stroke' | 'pan' = 'pan';

    function pointOf({ clientX, clientY }: MouseEvent): Point {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
    }

    function pan() {
      mode = 'pan';
      hand.cancel();
    }

    function press(event: PointerEvent) {
      start = pointOf(event);
      fingers.set(event.pointerId, start);
      element.setPointerCapture(event.pointerId);
      view.hold();
      if (fingers.size > 1 || event.button !== 0) return pan();
      [mode, place] = ['press', view.nearest(view.placeAt(start))];
      hand.begin(place);
    }

    function stroke(to: Point) {
      place = view.nearest(steadied(view.placeAt(to), place, view.placeAt(start)));
      hand.reach(place);
    }

    function move(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
      if (!from || (mode === 'press' && apart(start, to) < SLOP)) return;
      if (mode === 'press' && hand.grips(place)) mode = 'stroke';
      else if (mode === 'press') pan();
      fingers.set(event.pointerId, to);
      if (mode === 'stroke') return stroke(to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      const share = other ? 0.5 : 1;
      if (other) {
        const factor = Math.max(1, apart(to, other)) / Math.max(1, apart(from, other));
        view.zoom(factor, between(from, other, 0.5));
      }
      view.drag({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    }

    function lift(event: PointerEvent) {
      if (!fingers.delete(event.pointerId)) return;
      if (mode !== 'pan' && event.type === 'pointerup') hand.finish();
      pan();
    }

    function wheel(event: WheelEvent) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      view.zoom(2 ** (-Math.max(-150, Math.min(150, pixels)) / 400), pointOf(event));
    }

    const prevent = (event: Event) => event.cancelable && event.preventDefault();
    const stops = [
      on(element, 'pointerdown', press),
      on(element, 'pointermove', move),
      on(element, 'pointerup', lift),
      on(element, 'pointercancel', lift),
      on(element, 'wheel', wheel, { passive: false }),
      on(element, 'contextmenu', prevent),
      // Otherwise a quick drag starts an unseen fling, and the next tap only stops it.
      on(element, 'touchmove', prevent, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };

// Dragging a lifted piece. It ends in the same press as a tap on the place that it is dropped on.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Draft } from './draft.svelte';

/** A pointer that has gone less far is still making a tap. */
const SLOP_PX = 8;

/** For the button of `place`. It moves the element that `Figure` marks as lifted. */
export const drags =
  (draft: Draft, place: string): Attachment<HTMLElement> =>
  (button) => {
    let start: PointerEvent | undefined;
    let isDragging = false;
    let carried: HTMLElement | undefined;

    /** It waits until the move has been drawn, which starts from where the piece was let go. */
    function letGo() {
      const body = carried;
      carried = undefined;
      queueMicrotask(() => body?.style.removeProperty('translate'));
    }

    function begin(event: PointerEvent) {
      isDragging = false;
      start =
        event.button === 0 && draft.roleOf({ id: place })?.does === 'lift' ? event : undefined;
      if (start) button.setPointerCapture(event.pointerId);
    }

    function move({ clientX, clientY }: PointerEvent) {
      if (!start) return;
      if (!isDragging && Math.hypot(clientX - start.clientX, clientY - start.clientY) < SLOP_PX) {
        return;
      }
      if (!isDragging) draft.lift(place);
      isDragging = true;
      const home = document.querySelector<HTMLElement>('[data-lifted]');
      const body = home?.firstElementChild;
      if (!home || !(body instanceof HTMLElement)) return;
      const { x, y, width, height } = home.getBoundingClientRect();
      const scale = home.offsetWidth / width;
      const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
      carried = body;
      body.style.translate = `${dx * scale}px ${dy * scale}px`;
    }

    function end({ type, clientX, clientY }: PointerEvent) {
      start = undefined;
      if (!isDragging) return;
      const under = type === 'pointerup' ? document.elementsFromPoint(clientX, clientY) : [];
      const target = under.find((it) => it.matches('[data-does="land"]'));
      if (target instanceof HTMLElement) draft.press({ id: target.dataset.place });
      letGo();
    }

    /** A drag ends in a click on the button that it began on. */
    function swallow(event: MouseEvent) {
      if (isDragging && event.detail) event.stopPropagation();
      isDragging = false;
    }

    const stops = [
      letGo,
      on(button, 'pointerdown', begin),
      on(button, 'pointermove', move),
      on(button, 'pointerup', end),
      on(button, 'pointercancel', end),
      on(button, 'click', swallow, { capture: true }),
    ];
    return () => stops.forEach((stop) => stop());
  };

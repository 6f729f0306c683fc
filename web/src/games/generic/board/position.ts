import type { Attachment } from 'svelte/attachments';
import type { Box } from './geometry';

const percent = (share: number) => `${100 * share}%`;

/** Puts an element over `box`, within a parent that covers `bounds`. */
export const positioned =
  (box: Box, bounds: Box): Attachment<HTMLElement> =>
  ({ style }) => {
    style.left = percent(0.5 + (box.x - box.width / 2 - bounds.x) / bounds.width);
    style.top = percent(0.5 + (box.y - box.height / 2 - bounds.y) / bounds.height);
    style.width = percent(box.width / bounds.width);
    style.height = percent(box.height / bounds.height);
  };

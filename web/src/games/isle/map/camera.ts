// Which part of the plane a window shows. Every function returns a new camera.

import { type Box, middleOf, type Point } from './geometry';

/** The point at the window's centre, and the pixels to one unit. */
export interface Camera extends Point {
  zoom: number;
}

/** A window's size in pixels, and all that it may look at. */
export interface Frame {
  width: number;
  height: number;
  bounds: Box;
}

export const CLOSEST = 1.8;
/** Below this, a toll is too small to read. */
export const LEGIBLE = 0.48;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

const zoomToFit = ({ width, height }: Frame, box: Box): number =>
  Math.min(CLOSEST, width / (box.right - box.left), height / (box.bottom - box.top));

export const fitted = (frame: Frame): Camera => ({
  ...middleOf(frame.bounds),
  zoom: zoomToFit(frame, frame.bounds),
});

/** The nearest centre from which `reach` either way covers `low` to `high`, or else their middle. */
const covering = (centre: number, reach: number, low: number, high: number) =>
  high - low > 2 * reach ? (low + high) / 2 : clamp(centre, high - reach, low + reach);

/** The nearest camera that is neither too close nor too far, and has not left the island. */
export function confined(camera: Camera, frame: Frame): Camera {
  const zoom = clamp(camera.zoom, fitted(frame).zoom, CLOSEST);
  const inside = (centre: number, pixels: number, low: number, high: number) => {
    const reach = Math.min(pixels / zoom, high - low) / 2;
    return clamp(centre, low + reach, high - reach);
  };
  const { left, right, top, bottom } = frame.bounds;
  return {
    x: inside(camera.x, frame.width, left, right),
    y: inside(camera.y, frame.height, top, bottom),
    zoom,
  };
}

/** The picture follows a finger that moves by so many pixels. */
export const dragged = ({ x, y, zoom }: Camera, frame: Frame, by: Point): Camera =>
  confined({ x: x - by.x / zoom, y: y - by.y / zoom, zoom }, frame);

/** What lies under `pivot`, in pixels from the window's centre, stays there. */
export function zoomed(camera: Camera, frame: Frame, factor: number, pivot: Point): Camera {
  const { zoom } = confined({ ...camera, zoom: camera.zoom * factor }, frame);
  const shift = 1 / camera.zoom - 1 / zoom;
  return confined({ x: camera.x + pivot.x * shift, y: camera.y + pivot.y * shift, zoom }, frame);
}

/** Moves, and draws back, no more than it must to show all of `box`. */
export function showing(camera: Camera, frame: Frame, box: Box): Camera {
  const zoom = Math.min(camera.zoom, zoomToFit(frame, box));
  const x = covering(camera.x, frame.width / zoom / 2, box.left, box.right);
  const y = covering(camera.y, frame.height / zoom / 2, box.top, box.bottom);
  return confined({ x, y, zoom }, frame);
}

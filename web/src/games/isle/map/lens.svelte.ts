import {
  type Camera,
  confined,
  dragged,
  fitted,
  type Frame,
  LEGIBLE,
  showing,
  zoomed,
} from './camera';
import { type Box, boxRound, CELL, type Point } from './geometry';

/** How long the camera stays where the user has put it. */
const HANDS_OFF_MS = 6000;
const READING_ZOOM = 0.62;

/** The camera of one map, which both the user and the match move. */
export class Lens {
  /** The last move was a jump, which is better shown as a glide. */
  gliding = $state(false);
  readonly camera: Camera;

  readonly #frame: () => Frame;
  #wanted = $state.raw<Camera | null>(null);
  /** What the user zoomed to, which is returned to after drawing back to show something. */
  #zoom: number | null = null;
  #touchedAt = -Infinity;

  constructor(frame: () => Frame) {
    this.#frame = frame;
    this.camera = $derived(this.#wanted ? confined(this.#wanted, frame()) : fitted(frame()));
  }

  drag(by: Point): void {
    this.#byHand(dragged(this.camera, this.#frame(), by), false);
  }

  /** Returns whether there was any further to go. */
  zoom(factor: number, pivot: Point = { x: 0, y: 0 }, gliding = true): boolean {
    const before = this.camera.zoom;
    this.#byHand(zoomed(this.camera, this.#frame(), factor, pivot), gliding);
    this.#zoom = this.camera.zoom;
    return this.#zoom !== before;
  }

  fit(): void {
    this.zoom(0.001);
  }

  /** Goes close to a point, and follows the match again. */
  find(point: Point): void {
    this.#zoom = Math.max(this.camera.zoom, READING_ZOOM);
    this.#touchedAt = -Infinity;
    this.#go({ ...point, zoom: this.#zoom });
  }

  /** Keeps a point and its surroundings in view, unless the user has just moved the map. */
  follow(point: Point): void {
    if (performance.now() - this.#touchedAt < HANDS_OFF_MS) return;
    const frame = this.#frame();
    const whole = fitted(frame).zoom;
    const zoom = this.#zoom ?? (whole < LEGIBLE ? READING_ZOOM : whole);
    const margin = Math.min(2.2 * CELL, (0.4 * Math.min(frame.width, frame.height)) / zoom);
    this.#go(
      showing({ ...(this.#wanted ? this.camera : point), zoom }, frame, boxRound([point], margin)),
    );
  }

  /** Brings a box into view, whoever moved the map last. */
  show(box: Box, byHand = false): void {
    if (byHand) this.#touchedAt = performance.now();
    this.#go(showing(this.camera, this.#frame(), box));
  }

  #go(camera: Camera): void {
    this.gliding = this.#wanted !== null;
    this.#wanted = camera;
  }

  #byHand(camera: Camera, gliding: boolean): void {
    this.#wanted = camera;
    this.gliding = gliding;
    this.#touchedAt = performance.now();
  }
}

import {
  dragged,
  fitted,
  showing,
  zoomed,
  type Camera,
  type Frame,
} from '../../games/isle/map/camera';
import { boxRound, CELL, type Box, type Point } from '../../games/isle/map/geometry';
import type { Place } from '../interface';
import { LAST, scriptsOf, type Chart } from './chart';

/** How far a map can grow past the top or the left in one stroke. */
const OVERHANG = 12;
/** What is shown of an empty map. */
const BLANK: Place[] = [
  [0, 0],
  [6, 6],
];

export const pointOf = ([column, row]: Place): Point => ({ x: column * CELL, y: row * CELL });

/** The editor's camera. Unlike a match's, it can leave the island, and never moves by itself. */
export class Viewport {
  width = $state(0);
  height = $state(0);

  readonly #chart: () => Chart;
  #camera = $state.raw<Camera>();

  constructor(chart: () => Chart) {
    this.#chart = chart;
  }

  /** Until the map is first touched, it shows all of it. */
  get camera(): Camera {
    if (this.#camera) return this.#camera;
    const places = this.#chart().squares.map(({ at }) => at);
    const bounds = boxRound((places.length ? places : BLANK).map(pointOf), 1.1 * CELL);
    const whole = fitted({ ...this.#frame, bounds });
    return { ...whole, zoom: Math.min(whole.zoom, 0.9) };
  }

  /** The places that can be built on. Scripts name places, so a map that has any cannot shift. */
  get grid(): Box {
    const chart = this.#chart();
    const least = (axis: 0 | 1) => {
      const spare = LAST - Math.max(0, ...chart.squares.map(({ at }) => at[axis]));
      return scriptsOf(chart).length ? 0 : -Math.max(0, Math.min(OVERHANG, spare));
    };
    return { left: least(0), top: least(1), right: LAST, bottom: LAST };
  }

  get #frame(): Frame {
    const corners = [-OVERHANG, LAST + OVERHANG].map((it) => pointOf([it, it]));
    return { width: this.width || 1, height: this.height || 1, bounds: boxRound(corners, CELL) };
  }

  /** The column and row, with their fractions, that lie so many pixels from the centre. */
  placeAt({ x, y }: Point): Place {
    const { camera } = this;
    return [(camera.x + x / camera.zoom) / CELL, (camera.y + y / camera.zoom) / CELL];
  }

  nearest([column, row]: Place): Place {
    const { left, top, right, bottom } = this.grid;
    const within = (it: number, least: number, most: number) =>
      Math.max(least, Math.min(most, Math.round(it))) || 0;
    return [within(column, left, right), within(row, top, bottom)];
  }

  drag(by: Point): void {
    this.#camera = dragged(this.camera, this.#frame, by);
  }

  zoom(factor: number, pivot: Point = { x: 0, y: 0 }): void {
    this.#camera = zoomed(this.camera, this.#frame, factor, pivot);
  }

  fit(): void {
    this.#camera = undefined;
  }

  /** Stops following the map's size. */
  hold(): void {
    this.#camera = this.camera;
  }

  /** Keeps the picture still when the whole map has shifted. */
  shift(by: Place): void {
    const [{ x, y, zoom }, moved] = [this.camera, pointOf(by)];
    this.#camera = { x: x + moved.x, y: y + moved.y, zoom };
  }

  show(place: Place): void {
    if (!this.#camera) return;
    this.#camera = showing(this.#camera, this.#frame, boxRound([pointOf(place)], 0.5 * CELL));
  }
}

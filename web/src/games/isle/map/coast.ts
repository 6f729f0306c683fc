// Raises land round a set of points, and traces its contours.

import { between, type Box, boxRound, CELL, type Point, written } from './geometry';

const STEP = CELL / 3;
/** How far land reaches from a point, before the coast is roughened. */
const REACH = 1.2 * CELL;
/** Enclosed ground is land up to this far from a point, and a lake beyond. */
const LAKESIDE = 2.7 * CELL;
const FAR = 4 * CELL;

const roughness = ({ x, y }: Point): number =>
  13 * Math.sin(x / 83 + 2 * Math.sin(y / 131)) + 11 * Math.sin(y / 67 + 2 * Math.cos(x / 109));

export class Relief {
  readonly #box: Box;
  readonly #columns: number;
  readonly #heights: Float32Array;

  constructor(points: readonly Point[]) {
    this.#box = boxRound(points, FAR + STEP);
    this.#columns = Math.ceil((this.#box.right - this.#box.left) / STEP) + 1;
    const rows = Math.ceil((this.#box.bottom - this.#box.top) / STEP) + 1;
    const distances = new Float32Array(this.#columns * rows).fill(FAR);
    const span = Math.floor(FAR / STEP);
    for (const point of points) {
      const centre = this.#nodeAt(point);
      for (let down = -span; down <= span; down++) {
        for (let across = -span; across <= span; across++) {
          const node = centre + down * this.#columns + across;
          const { x, y } = this.#placeOf(node);
          distances[node] = Math.min(distances[node] ?? 0, Math.hypot(x - point.x, y - point.y));
        }
      }
    }
    const bare = distances.map((it, node) => REACH - it + roughness(this.#placeOf(node)));
    const sea = this.#flood(bare);
    const depth = this.#inland(sea);
    this.#heights = bare.map((height, node) => {
      if (sea[node]) return height;
      // What the sea cannot reach is filled in, but only once well clear of the shore.
      const lake = height + LAKESIDE - REACH;
      return Math.max(height, Math.min(lake, ((depth[node] ?? 0) - 2) * STEP));
    });
  }

  /** Roughly how far inland a point is. It is negative on water. */
  heightAt(point: Point): number {
    return this.#heights[this.#nodeAt(point)] ?? -FAR;
  }

  /** A smooth path round all that is higher than `level`, to be filled by the even-odd rule. */
  contour(level: number): string {
    const height = (node: number) => (this.#heights[node] ?? -FAR) - level;
    // Marching squares. A crossing is named by the nodes on its high and low sides.
    const links = new Map<string, { next: string; at: Point }>();
    for (let node = 0; node < this.#heights.length - this.#columns - 1; node++) {
      const corners = [node, node + 1, node + 1 + this.#columns, node + this.#columns];
      const sides = corners
        .map((corner, nth) => [corner, corners[(nth + 1) % 4] ?? node] as const)
        .filter(([a, b]) => height(a) > 0 !== height(b) > 0);
      sides.forEach(([a, b], nth) => {
        const [low, high] = sides[(nth + 1) % sides.length] ?? [];
        if (height(a) <= 0) return;
        const at = between(this.#placeOf(a), this.#placeOf(b), height(a) / (height(a) - height(b)));
        links.set(`${a} ${b}`, { next: `${high} ${low}`, at });
      });
    }
    let path = '';
    for (let name of links.keys()) {
      const loop: Point[] = [];
      for (let link; (link = links.get(name)); name = link.next) {
        links.delete(name);
        loop.push(link.at);
      }
      path += smooth(loop.filter((_, nth) => nth % 2));
    }
    return path;
  }

  #nodeAt({ x, y }: Point): number {
    const [column, row] = [(x - this.#box.left) / STEP, (y - this.#box.top) / STEP];
    return Math.round(row) * this.#columns + Math.round(column);
  }

  #placeOf(node: number): Point {
    const [column, row] = [node % this.#columns, Math.floor(node / this.#columns)];
    return { x: this.#box.left + column * STEP, y: this.#box.top + row * STEP };
  }

  #round(node: number): number[] {
    return [node - 1, node + 1, node - this.#columns, node + this.#columns];
  }

  /** Marks the low nodes that the open sea reaches. */
  #flood(heights: Float32Array): Uint8Array {
    const sea = new Uint8Array(heights.length);
    const front = [0];
    for (const node of front) {
      if (sea[node] !== 0 || (heights[node] ?? 0) > 0) continue;
      sea[node] = 1;
      front.push(...this.#round(node));
    }
    return sea;
  }

  /** How many nodes each is from the sea. */
  #inland(sea: Uint8Array): Int16Array {
    const depth = Int16Array.from(sea, (wet) => (wet ? 0 : -1));
    const front = [...sea.keys()].filter((node) => sea[node]);
    for (const node of front) {
      for (const next of this.#round(node).filter((it) => depth[it] === -1)) {
        depth[next] = (depth[node] ?? 0) + 1;
        front.push(next);
      }
    }
    return depth;
  }
}

function smooth(loop: Point[]): string {
  const [first, last] = [loop[0], loop.at(-1)];
  if (!first || !last || loop.length < 4) return '';
  const curves = loop.map(
    (point, nth) => `Q${written(point)} ${written(between(point, loop[nth + 1] ?? first, 0.5))}`,
  );
  return `M${written(between(last, first, 0.5))}${curves.join('')}z`;
}

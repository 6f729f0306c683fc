// Slides, turns and sweeps the pieces on the page from how one view had them to how the next does.

import type { Attachment } from 'svelte/attachments';
import { play } from '../../../ui/sound.svelte';
import { centreOf, distance, type Point } from '../board/geometry';
import { pair, type Sighting } from './pair';

export interface Tracked extends Omit<Sighting, keyof Point> {
  /** Its space on a board. */
  at?: string;
  toSeat?: number;
  /** Where on the screen it passes, coming from that space. */
  hopsFrom?: (space: string) => Point[];
}

/** `home` is where the layout has put it, and its child is what moves. */
interface Seen extends Tracked, Point {
  home: HTMLElement;
  body: HTMLElement;
  width: number;
  height: number;
  /** Where it is drawn, if it is in flight or being dragged. */
  shown: Point;
}

const SLIDE_MS = 320;
const HOP_MS = 120;
const SWEEP_MS = 480;

const hopsOf = (was: Seen, it: Seen) =>
  was.at !== undefined && was.at !== it.at ? (it.hopsFrom?.(was.at) ?? []) : [];

function slide(was: Seen, it: Seen, delay = 0): void {
  const hops = hopsOf(was, it);
  // A table that is scaled to fit has pixels of another size.
  const scale = it.home.offsetWidth / it.width || 1;
  const frames = [was.shown, ...hops, it].map(({ x, y }, nth) => ({
    translate: `${(x - it.x) * scale}px ${(y - it.y) * scale}px`,
    scale: nth ? 1 : was.width / it.width,
    easing: hops.length ? 'ease-in-out' : 'cubic-bezier(0.3, 0, 0.2, 1)',
  }));
  const duration = hops.length ? HOP_MS * (hops.length + 1) : SLIDE_MS;
  for (const running of it.body.getAnimations()) running.cancel();
  it.body.animate(frames, { duration, delay, fill: 'backwards' });
  if (was.where !== it.where) it.home.animate({ zIndex: [3, 3] }, { duration, delay });
}

function change({ body, kind }: Seen): void {
  const tumble = ['translate(-30%, -20%) rotate(-200deg) scale(0.6)', 'none'];
  const transform = kind === 'die' ? tumble : ['scaleX(0)', 'none'];
  body.animate({ transform }, { duration: kind === 'die' ? 450 : SLIDE_MS, easing: 'ease-out' });
}

function arrive(it: Seen): void {
  if (it.kind === 'die') return change(it);
  it.body.animate({ opacity: [0, 1], transform: ['scale(1.35)', 'none'] }, 220);
}

/** Its own element has gone, so a copy fades where it was, or flies to the player who took it. */
function leave({ shown, width, height, toSeat }: Seen, copy: HTMLElement): void {
  const taker =
    document.querySelector(`[data-sits="${toSeat}"]`) ??
    document.querySelector(`[data-seat="${toSeat}"]`);
  const to = taker ? centreOf(taker) : shown;
  Object.assign(copy.style, {
    position: 'fixed',
    inset: `${shown.y - height / 2}px auto auto ${shown.x - width / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    translate: '',
  });
  copy.ariaHidden = 'true';
  document.body.append(copy);
  const away = { translate: `${to.x - shown.x}px ${to.y - shown.y}px`, scale: 0.5, opacity: 0 };
  const flight = copy.animate([{ opacity: 1, offset: 0.5 }, away], {
    duration: taker ? SWEEP_MS : SLIDE_MS,
    easing: 'ease-in',
  });
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** The pieces of one table. */
export class Slides {
  readonly #pieces = new Map<HTMLElement, () => Tracked>();
  /** What each element showed when it was last drawn. */
  #drawn = new Map<HTMLElement, Tracked>();
  #before: Seen[] | null = null;

  /** For the element that holds a piece's place. Its only child is the piece. */
  track(piece: () => Tracked): Attachment<HTMLElement> {
    return (home) => {
      this.#pieces.set(home, piece);
      return () => void this.#pieces.delete(home);
    };
  }

  #look(): Seen[] {
    return [...this.#drawn].flatMap(([home, piece]) => {
      const [body, { width, height }] = [home.firstElementChild, home.getBoundingClientRect()];
      if (!(body instanceof HTMLElement) || !width) return [];
      return { ...piece, ...centreOf(home), home, body, width, height, shown: centreOf(body) };
    });
  }

  /** Call it before the page changes, unless the change should not be shown as movement. */
  prepare(): void {
    this.#before = this.#look();
  }

  /** Call it after each change. */
  run(): void {
    const before = this.#before;
    this.#before = null;
    this.#drawn = new Map([...this.#pieces].map(([home, piece]) => [home, piece()]));
    if (!before) return;
    const after = this.#look();
    const pairs = pair(before, after);
    const moved = after.filter((it) => pairs.get(it)?.where !== it.where);
    const rolled = after.some((it) => it.kind === 'die' && pairs.get(it)?.likeness !== it.likeness);
    if (rolled) play('dice');
    else if (moved.length) play(moved.some((it) => it.kind === 'card') ? 'card' : 'drop');

    // A piece that is sent away waits for the one that hops onto it.
    const landsAfter = new Map(
      [...pairs]
        .map(([it, was]) => [it.where, HOP_MS * hopsOf(was, it).length] as const)
        .filter(([, ms]) => ms),
    );
    for (const it of after) {
      const was = pairs.get(it);
      if (!was) arrive(it);
      else if (distance(was, it) > 1 || (was.home !== it.home && distance(was.shown, it) > 1)) {
        slide(was, it, was.where === it.where ? 0 : landsAfter.get(was.where));
      }
      if (was && was.likeness !== it.likeness) change(it);
    }
    const stayed = new Set(pairs.values());
    for (const it of before) if (!stayed.has(it) && !it.body.isConnected) leave(it, it.body);
  }
}

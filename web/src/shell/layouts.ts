// Where the page's controls were a moment ago, and what each of them meant.

import { on } from 'svelte/events';

const CONTROLS =
  'button, a[href], summary, label, input, select, textarea, [role="button"], [data-meaning]';
/** Measuring lays the page out, so a burst of changes is measured once. */
const MEASURE_MS = 100;

export interface Point {
  x: number;
  y: number;
}

interface Layout {
  /** When the page came to look like this. */
  since: number;
  controls: { meaning: string; box: DOMRect }[];
}

export const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

/** A control's label, unless `data-meaning` names one whose label changes harmlessly. */
export function meaningOf(control: Element): string {
  const named = (control instanceof HTMLInputElement && control.labels?.[0]) || control;
  return named.getAttribute('data-meaning') ?? named.ariaLabel ?? named.textContent;
}

export const contains = (box: DOMRect, { x, y }: Point): boolean =>
  x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;

export class LayoutHistory {
  readonly #spanMs: number;
  /** Oldest first. */
  #layouts: Layout[] = [];
  #unmeasuredSince: number | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #scroll?: { at: number; within: Node };

  /** It can look back for `spanMs`. */
  constructor(spanMs: number) {
    this.#spanMs = spanMs;
  }

  /** Returns the function that stops. */
  watch(): () => void {
    const changed = () => {
      if (this.#unmeasuredSince !== null) return;
      this.#unmeasuredSince = performance.now();
      this.#timer = setTimeout(() => this.#measure(), MEASURE_MS);
    };
    const scrolled = ({ target }: Event) => {
      if (target instanceof Node) this.#scroll = { at: performance.now(), within: target };
      changed();
    };
    const observer = new MutationObserver(changed);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.body, everything);
    const stops = [
      () => observer.disconnect(),
      () => clearTimeout(this.#timer),
      on(window, 'scroll', scrolled, { capture: true, passive: true }),
      ...['resize', 'transitionend', 'animationend'].map((type) => on(window, type, changed)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** The controls at `time`. Null if nothing has changed since, or `control` was scrolled since. */
  before(time: number, control: Element): Layout['controls'] | null {
    this.#measure();
    const then = this.#layouts.findLast(({ since }) => since <= time);
    if (!then || then === this.#layouts.at(-1)) return null;
    const scroll = this.#scroll;
    return scroll && scroll.at > then.since && scroll.within.contains(control)
      ? null
      : then.controls;
  }

  #measure(): void {
    const since = this.#unmeasuredSince;
    if (since === null) return;
    clearTimeout(this.#timer);
    this.#unmeasuredSince = null;
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const controls = [...top.querySelectorAll(CONTROLS)].map((control) => ({
      meaning: meaningOf(control),
      box: control.getBoundingClientRect(),
    }));
    const oldest = this.#layouts.findLastIndex((it) => it.since <= since - this.#spanMs);
    this.#layouts = [...this.#layouts.slice(Math.max(0, oldest)), { since, controls }];
  }
}

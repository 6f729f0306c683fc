// The keyboard on the table.

import { centreOf } from '../board/geometry';

const STEPS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Straying from the arrow's line counts this many times as much as going along it. */
const STRAYING = 3;

/** For a piece's `keydown`: an arrow goes to the nearest piece that way which can be pressed. */
export function followArrow(key: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = STEPS[key.key];
  if (!step || key.altKey || key.ctrlKey || key.metaKey) return;
  const { x, y } = centreOf(key.currentTarget);
  const others = document.querySelectorAll<HTMLElement>('[data-piece]');
  const ahead = [...others].flatMap((piece) => {
    const { x: px, y: py } = centreOf(piece);
    const along = (px - x) * step[0] + (py - y) * step[1];
    const across = Math.abs((px - x) * step[1] + (py - y) * step[0]);
    return along > across / STRAYING + 1 ? { piece, far: along + STRAYING * across } : [];
  });
  key.preventDefault();
  ahead.sort((a, b) => a.far - b.far)[0]?.piece.focus();
}

export const isUndo = ({ key }: KeyboardEvent): boolean => key === 'Escape' || key === 'Backspace';

/** After a press by key, takes the focus to the first of the places that it has lit. */
export function focusFirst(press: MouseEvent, places: string): void {
  if (!press.detail) queueMicrotask(() => document.querySelector<HTMLElement>(places)?.focus());
}

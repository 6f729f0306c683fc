// Keeps pieces that have left the table in sight for a moment, as a finished trick is.

import { untrack } from 'svelte';
import { likenessOf, type Piece } from '../parts/piece';
import { piecesOf, type Part } from '../parts/read';

const LINGER_MS = 1400;

const keyOf = (piece: Piece) => piece.id ?? `${likenessOf(piece, 'card')} ${piece.toSeat}`;

const leaversOf = (parts: Part[]) =>
  parts.flatMap(piecesOf).flatMap((it) => (it.toSeat === undefined ? [] : keyOf(it)));

/** Leaves out the pieces that have gone. While a trick lingers, the next one is held back. */
export function withLingering(part: Part, lingering: readonly string[], seat: number | null): Part {
  if (!('pieces' in part) || part.pieces.every((it) => it.toSeat === undefined)) return part;
  const stays = (it: Piece) => it.toSeat === undefined;
  const lingers = (it: Piece) => !stays(it) && lingering.includes(keyOf(it));
  if (part.kind !== 'trick') {
    return { ...part, pieces: part.pieces.filter((it) => stays(it) || lingers(it)) } as Part;
  }
  const [next, last] = [part.pieces.filter(stays), part.pieces.filter(lingers)];
  // Somebody who has played on has seen enough.
  if (!last.length || next.some((it) => it.seat === seat)) return { ...part, pieces: next };
  const unplayed = (holder: number) => next.filter((it) => it.seat === holder).length;
  const held = part.held.map((count, holder) => (count === null ? null : count + unplayed(holder)));
  return { ...part, pieces: last, held };
}

/** Make it as a component starts. What had left before the viewer came is not shown. */
export class Linger {
  keys = $state.raw<readonly string[]>([]);

  constructor(parts: () => Part[], seat: () => number | null) {
    let known: { seat: number | null; keys: string[] } | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    $effect.pre(() => {
      const [earlier, now] = [known, { seat: seat(), keys: leaversOf(parts()) }];
      known = now;
      if (earlier?.seat !== now.seat)
        return void untrack(() => this.keys.length && (this.keys = []));
      const fresh = now.keys.filter((it) => !earlier.keys.includes(it));
      if (!fresh.length) return;
      this.keys = fresh;
      clearTimeout(timer);
      timer = setTimeout(() => (this.keys = []), LINGER_MS);
    });
    $effect(() => () => clearTimeout(timer));
  }
}

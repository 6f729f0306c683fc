// The table as it would be after some steps, before the rules have heard of them.

import type { Board, BoardPiece } from '../board/read';
import type { Piece } from '../parts/piece';
import type { Part } from '../parts/read';
import { pieceToLift, type Step } from './moves';

function stepped(board: Board, { from, to }: Step, ghost?: Piece): Board {
  const space = board.spaces.get(to);
  const lifted = from === undefined ? undefined : pieceToLift(board.pieces, from);
  const mover = from === undefined ? ghost : lifted;
  if (!space || !mover) return board;
  // What becomes of a piece that is there is for the rules to say, so it only fades.
  const landedOn = (it: BoardPiece) =>
    it.knockedTo ? { ...it, at: it.knockedTo, via: [] } : { ...it, dim: it.dim || !space.stack };
  const others = board.pieces
    .filter((it) => it !== lifted)
    .map((it) => (it.at === to ? landedOn(it) : it));
  const offset = space.stack ? undefined : { x: 0, y: 0 };
  const kind = mover.kind ?? 'token';
  return { ...board, pieces: [...others, { ...mover, kind, at: to, via: [], offset }] };
}

/** `ghost` is what an `at` puts down. */
export function preview(parts: Part[], steps: readonly Step[], ghost?: Piece): Part[] {
  if (!steps.length) return parts;
  const used = steps.flatMap((it) => it.die ?? []);
  function dimmed<P extends Piece>(piece: P, isDie: boolean): P {
    const at = isDie && !piece.dim && piece.value !== undefined ? used.indexOf(piece.value) : -1;
    if (at >= 0) used.splice(at, 1);
    return at < 0 ? piece : { ...piece, dim: true };
  }
  return parts.map((part) => {
    if (part.kind === 'dice') return { ...part, pieces: part.pieces.map((it) => dimmed(it, true)) };
    if (part.kind !== 'board') return part;
    const { pieces } = steps.reduce((board, step) => stepped(board, step, ghost), part);
    return { ...part, pieces: pieces.map((it) => dimmed(it, it.kind === 'die')) };
  });
}

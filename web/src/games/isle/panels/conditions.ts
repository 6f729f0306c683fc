import type { Charm, Seat, Spirit, Tool, View } from '../../../generated/isle';
import { text } from '../text';

/** Something that a player is under, or riding, for now. */
export interface Condition {
  piece: Spirit | Charm | Tool | 'hospital' | 'lullaby';
  left?: number;
  note?: string;
}

export function conditionsOf(view: View, seat: Seat): Condition[] {
  const player = view.players[seat];
  if (!player) return [];
  const lasting = (piece: Condition['piece'], left: number): Condition[] =>
    left ? [{ piece, left, note: text.turnsLeft(left) }] : [];
  const { bomb, vehicle } = player;
  return [
    ...lasting('hospital', player.hospital),
    ...lasting('lullaby', player.asleep),
    ...(bomb ? [{ piece: 'bomb' as const, left: bomb, note: text.players.fuse(bomb) }] : []),
    ...view.spirits.flatMap((it) => (it.host === seat ? lasting(it.spirit, it.turns) : [])),
    ...player.charms.flatMap(({ kind, left }) => lasting(kind, left)),
    ...(vehicle ? [{ piece: vehicle }] : []),
  ];
}

import type { Square, View } from '../../../generated/isle';
import { list } from '../../../text/language';
import { squareName } from '../facts';
import { partsFor } from '../scripted/load.svelte';
import { objectName } from '../scripted/names';
import type { IsleTable } from '../shapes';
import { text as game } from '../text';
import { text } from './text';

/** The spirits and wanderers that are on a square of their own. */
export const figuresOn = ({ spirits, wanderers }: View) =>
  [
    ...spirits.map(({ spirit, square }) => ({ figure: spirit, square, floats: true })),
    ...wanderers.map(({ wanderer, square }) => ({ figure: wanderer, square, floats: false })),
  ].flatMap(({ square, ...rest }) => (square === null ? [] : [{ ...rest, square }]));

/** All that the map shows of a square, for those who cannot see it. */
export function describeSquare(table: IsleTable, view: View, square: Square): string {
  const { street = null, to = [] } = table.board.squares[square] ?? {};
  const { owner = null, level = 0 } = view.plots[square] ?? {};
  const spell = street === null ? null : view.spells[street];
  const scripted = partsFor(table.board);
  const present = [
    ...view.players.flatMap((it, seat) =>
      it.square === square && !it.out ? table.name(seat) : [],
    ),
    ...(scripted?.objectsOn(table.board, view, square) ?? []).flatMap(({ host, number }) =>
      host === 'character' ? objectName(table.board, number) : [],
    ),
    ...figuresOn(view).flatMap((it) => (it.square === square ? game.names[it.figure] : [])),
    ...view.hazards.flatMap((it) => (it.square === square ? game.names[it.tool] : [])),
  ];
  const deed =
    owner === null
      ? text.forSale(view.prices[square] ?? 0)
      : text.owned(table.name(owner), level, view.tolls[square] ?? 0);
  return [
    squareName(table.board, square),
    street !== null && deed,
    spell && game.names[spell.kind],
    to.length > 1 && text.fork,
    scripted?.goalsOf(table.board, view, table.seat).includes(square) && scripted.text.yourGoal,
    present.length && text.here(list(present)),
  ]
    .filter(Boolean)
    .join(text.comma);
}

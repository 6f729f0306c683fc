// Words the game's quotes of where a walk will end.

import type { Command, Landing } from '../../../generated/isle';
import { squareName } from '../facts';
import type { IsleTable } from '../shapes';
import { text } from '../text';

type Table = Pick<IsleTable, 'board' | 'view'>;

const words = text.landing;
/** More ends than this are summed up, since a list of them would not fit a phone's button. */
const MOST_LISTED = 2;

/** What tells one road, or one number on a chosen die, from the others. */
function wayOf(command: Command): string | undefined {
  if (command.type === 'go') return `to ${command.to}`;
  const on = command.type === 'use' && command.on;
  return on && 'steps' in on ? `steps ${on.steps}` : undefined;
}

export const landingsOf = ({ view }: Table, command: Command): Landing[] =>
  view.routes.find((route) => wayOf(route.command) === wayOf(command))?.landings ?? [];

const dangersOf = ({ takes_bomb, hazard }: Landing): string[] => [
  ...(takes_bomb ? [words.takesBomb] : []),
  ...(hazard ? [words.hazards[hazard] ?? text.names[hazard]] : []),
];

function describeOne({ board, view }: Table, landing: Landing): string {
  const { square, toll, waived, spirit, hazard } = landing;
  const price = view.plots[square]?.owner === null ? (view.prices[square] ?? 0) : 0;
  return [
    squareName(board, square),
    ...dangersOf(landing),
    spirit && words.meets(text.names[spirit]),
    toll && text.square.toll(toll),
    waived && words.free,
    price && hazard !== 'mine' && hazard !== 'bomb' && text.square.unowned(price),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeLandings(table: Table, landings: Landing[]): string {
  if (landings.length <= MOST_LISTED) {
    return landings.map((it) => describeOne(table, it)).join(words.or);
  }
  const toll = Math.max(...landings.map((it) => it.toll));
  const risks = [...(toll ? [text.square.toll(toll)] : []), ...landings.flatMap(dangersOf)];
  return words.forksAgain([...new Set(risks)]);
}

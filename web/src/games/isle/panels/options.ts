// An ask's choices, worded and tied to the squares that stand for them on the map.

import type {
  Card,
  Command,
  Landing,
  Seat,
  Square,
  Target,
  Tool,
  View,
} from '../../../generated/isle';
import { number, signed } from '../../../text/language';
import { choicesOf } from '../../asks';
import type { IconName } from '../art/pictures';
import { effectOf, playerOf, plotsOf, squareName, targetName } from '../facts';
import type { IsleTable } from '../shapes';
import { text } from '../text';
import { describeLandings, landingsOf } from './landings';

export interface Option {
  command: Command;
  label: string;
  detail?: string;
  /** Replaces the piece's own description while this is chosen. */
  note?: string;
  /** Stands for the label and the detail, where the option is one of a row of small ones. */
  brief?: { label: string; icon?: IconName; figure?: string };
  /** For the button that sends it. */
  action: string;
  /** Pressing one of these on the map chooses it. */
  squares?: Square[];
  /** What the map points out while it is in question. */
  shows?: Square[];
  seat?: Seat;
  icon?: IconName;
}

const { prompt, kit, names } = text;

/** What matters about a rival to somebody who aims this at them. */
function stakeOf(view: View, seat: Seat, piece: Card | Tool): string {
  const words = text.players;
  if (piece === 'pilfer') return `${words.cards} ${view.hand_sizes[seat]}`;
  if (piece === 'wreck' || piece === 'seize') return `${words.land} ${plotsOf(view, seat).length}`;
  if (piece === 'levy') return kit.takes(view.levies[seat] ?? 0);
  return `${words.cash} ${number(view.players[seat]?.cash ?? 0)}`;
}

function detailsOf(table: IsleTable, piece: Card | Tool, on: Target): Partial<Option> {
  const { board, view } = table;
  if ('seat' in on) {
    const player = view.players[on.seat];
    return {
      seat: on.seat,
      detail: stakeOf(view, on.seat, piece),
      shows: player && [player.square],
    };
  }
  if ('street' in on) {
    const squares = board.streets[on.street]?.plots ?? [];
    const toll = Math.max(...squares.map((square) => view.tolls[square] ?? 0));
    return { squares, detail: text.square.toll(toll) };
  }
  if ('company' in on) {
    const nth = view.stocks.findIndex(({ company }) => company === on.company);
    return { icon: on.company, detail: text.market.held(playerOf(table)?.shares[nth] ?? 0) };
  }
  if ('spirit' in on) return { icon: on.spirit, note: effectOf(board, on.spirit, view) };
  if ('square' in on) return { squares: [on.square], action: kit.place(targetName(table, on)) };
  const landings = landingsOf(table, { type: 'use', tool: 'die', on });
  const way = arrival(table, landings);
  const brief = { label: number(on.steps), ...markOf(table, landings) };
  return { ...way, action: kit.walk(on.steps), note: way.detail, brief };
}

/** The ways to play a card or use a tool now. */
export function usesOf(table: IsleTable, piece: Card | Tool): Option[] {
  const plays = choicesOf(table.ask, 'play').filter(({ card }) => card === piece);
  const uses = choicesOf(table.ask, 'use').filter(({ tool }) => tool === piece);
  return [...plays, ...uses].map((command) => {
    const target = command.on ? targetName(table, command.on) : undefined;
    const action = command.type === 'play' ? kit.play(names[piece], target) : kit.use(names[piece]);
    return {
      command,
      label: target ?? '',
      action,
      ...(command.on && detailsOf(table, piece, command.on)),
    };
  });
}

const arrival = (table: IsleTable, landings: Landing[]): Partial<Option> => ({
  shows: landings.map(({ square }) => square),
  detail: describeLandings(table, landings),
});

/** What matters most about a walk's end, as one picture or figure. */
function markOf(
  { board }: IsleTable,
  [end, other]: Landing[],
): { icon?: IconName; figure?: string } {
  if (!end || other) return { figure: '?' };
  const icon = end.takes_bomb ? 'bomb' : (end.hazard ?? end.spirit ?? undefined);
  if (end.toll) return { icon, figure: signed(-end.toll) };
  return { icon: icon ?? board.squares[end.square]?.kind };
}

function roadsOf(table: IsleTable): Option[] {
  const { squares } = table.board;
  const [x, y] = squares[playerOf(table)?.square ?? 0]?.at ?? [0, 0];
  // From west to east, so that the buttons lie as the roads do.
  const column = ({ to }: { to: Square }) => squares[to]?.at[0] ?? 0;
  const roads = choicesOf(table.ask, 'go').sort((a, b) => column(a) - column(b));
  return roads.map((command) => {
    const [toX, toY] = squares[command.to]?.at ?? [x, y];
    const label = prompt.compass.at(Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4))) ?? '';
    const way = arrival(table, landingsOf(table, command));
    return { command, label, action: label, squares: [command.to], ...way };
  });
}

function plotsOnOffer(table: IsleTable): Option[] {
  const { ask, board, view } = table;
  return [...choicesOf(ask, 'pick'), ...choicesOf(ask, 'sell')].map((command) => {
    const { square } = command;
    const label = squareName(board, square);
    const level = text.level(view.plots[square]?.level ?? 0);
    const plot = { command, label, squares: [square] };
    if (command.type === 'sell') {
      const price = view.sale_prices[square] ?? 0;
      return { ...plot, detail: `${level} · ${signed(price)}`, action: prompt.sell(label, price) };
    }
    const price = view.prices[square] ?? 0;
    const action = view.attack?.card === 'seize' ? prompt.seize(label, price) : prompt.wreck(label);
    return { ...plot, detail: `${level} · ${text.square.toll(view.tolls[square] ?? 0)}`, action };
  });
}

/** What the ask itself wants chosen on the map. */
export const placesOf = (table: IsleTable): Option[] => [...roadsOf(table), ...plotsOnOffer(table)];

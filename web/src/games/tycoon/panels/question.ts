// Puts the moment into words: what is asked, and the answers that are plain buttons.

import type { Command, Square } from '../../../generated/tycoon';
import { text as common } from '../../../text';
import { allows, choicesOf } from '../../asks';
import { squareName } from '../lookup';
import type { TycoonTable } from '../shapes';
import { text } from '../text';

const words = text.prompt;

export interface Answer {
  command: Command | null;
  label: string;
}

interface Question {
  heading: string;
  hint?: string;
  /** The deed that it is about. */
  subject?: Square;
  /** The main one comes first. An auction and a debt have panels of their own instead. */
  answers: Answer[];
}

function roll({ board, view, events, ask }: TycoonTable, name: string): Question {
  const { jail_fine, jail_throws, doubles_to_jail } = board.rules;
  const answers: Answer[] = [
    { command: { type: 'roll' }, label: words.roll },
    { command: { type: 'pay_fine' }, label: words.payFine(jail_fine) },
    { command: { type: 'use_release' }, label: words.useRelease },
  ];
  const open = answers.filter(({ command }) => command && allows(ask, command));
  const me = view.players[view.turn];
  if (me?.jailed) {
    const hint = words.jailHint(me.jail_throws + 1, jail_throws, jail_fine);
    return { heading: words.jailed, hint, answers: open };
  }
  const again = events.findLast(({ type }) => type === 'threw' || type === 'turn_began');
  const hint = again?.type === 'threw' ? words.again(doubles_to_jail) : undefined;
  return { heading: words.turnOf(name), hint, answers: open };
}

function buy({ board, ask }: TycoonTable, subject: Square): Question {
  const heading = words.forSale(squareName(board, subject));
  const label = words.buy(board.titles[subject]?.price ?? 0);
  const yes: Answer = { command: { type: 'buy' }, label };
  const no: Answer = { command: { type: 'decline' }, label: words.decline };
  return allows(ask, { type: 'buy' })
    ? { heading, subject, answers: [yes, no] }
    : { heading, subject, hint: words.short, answers: [no, yes] };
}

function inherit({ board }: TycoonTable, subject: Square): Question {
  const { interest = 0, lift_cost = 0 } = board.titles[subject] ?? {};
  return {
    heading: words.inherited(squareName(board, subject)),
    hint: words.inheritHint(interest, lift_cost),
    subject,
    answers: [
      { command: { type: 'keep' }, label: words.keep },
      { command: { type: 'unmortgage', square: subject }, label: text.deed.unmortgage(lift_cost) },
    ],
  };
}

export function questionOf(table: TycoonTable): Question {
  const { board, view, ask } = table;
  const { auction, debt, turn } = view;
  if (auction) {
    const heading = text.auction.title(squareName(board, auction.square));
    return { heading, subject: auction.square, answers: [] };
  }
  if (ask?.kind === 'debt' && debt) {
    const { amount, to } = debt;
    const heading =
      to === null ? text.debt.toBank(amount) : text.debt.toPlayer(amount, table.name(to));
    return { heading, answers: [] };
  }
  if (ask?.kind === 'roll') return roll(table, table.name(turn));
  if (ask?.kind === 'buy') return buy(table, view.players[turn]?.at ?? 0);
  if (ask?.kind === 'inherit' && view.inherit !== null) return inherit(table, view.inherit);
  if (ask?.kind === 'end_turn') {
    const hint = choicesOf(ask, 'build').length ? words.canBuild : undefined;
    const answers: Answer[] = [{ command: { type: 'end_turn' }, label: words.endTurn }];
    return { heading: words.done, hint, answers };
  }
  const waiting = table.waiting.length ? table.waiting : [turn];
  const short = debt ? debt.amount - (view.players[debt.seat]?.cash ?? 0) : 0;
  return {
    heading: common.match.waitingFor(waiting.map((seat) => table.name(seat))),
    hint: debt ? text.debt.raising(table.name(debt.seat), short) : undefined,
    answers: [],
  };
}

/** What stands in for the question while the dice and the token are still moving. */
export function interludeOf(table: TycoonTable, mover: number): Question {
  const asked = table.ask?.optional === false;
  return {
    heading: (mover === table.seat ? words.turnOf : words.moving)(table.name(mover)),
    answers: asked ? [{ command: null, label: words.hold }] : [],
  };
}

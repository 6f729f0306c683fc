// Puts the moment into words: what is asked, and the answers besides rolling and ending the turn.

import type { Auction, Command, Debt, Square } from '../../../generated/tycoon';
import { text as common } from '../../../text';
import { allows, choicesOf } from '../../asks';
import { saleOf, squareName } from '../lookup';
import { causeOf } from '../sentences';
import type { TycoonTable } from '../shapes';
import { text } from '../text';
import { resultOfThrow } from './result';

const words = text.prompt;

interface Answer {
  command: Command;
  label: string;
  main?: boolean;
}

interface Question {
  heading: string;
  hint?: string;
  /** The deed that it is about. */
  subject?: Square;
  spend?: Answer[];
  refuse?: Answer;
}

function roll(table: TycoonTable): Question {
  const { board, view, events } = table;
  const { jail_fine, jail_throws, doubles_to_jail } = board.rules;
  const me = view.players[view.turn];
  if (me?.jailed) {
    return {
      heading: words.jailed(me.jail_throws + 1, jail_throws),
      hint: words.jailHint(jail_fine),
      spend: [
        { command: { type: 'pay_fine' }, label: words.payFine(jail_fine) },
        { command: { type: 'use_release' }, label: words.useRelease },
      ],
    };
  }
  const last = events.findLast(({ type }) => type === 'threw' || type === 'turn_began');
  if (last?.type === 'threw') {
    return { heading: resultOfThrow(table), hint: words.again(doubles_to_jail) };
  }
  return { heading: words.turnOf(table.name(view.turn)), hint: sideHint(table) };
}

function offerHint(table: TycoonTable): string | undefined {
  const offer = table.view.offers.find(({ to }) => to === table.seat);
  return offer && words.offered(table.name(offer.from));
}

/** What else the mover could do before going on. */
const sideHint = (table: TycoonTable) =>
  offerHint(table) ?? (choicesOf(table.ask, 'build').length ? words.canBuild : undefined);

function buy({ board, view, ask }: TycoonTable): Question {
  const { at: subject = 0, cash = 0 } = view.players[view.turn] ?? {};
  const affordable = allows(ask, { type: 'buy' });
  const label = words.buy(board.titles[subject]?.price ?? 0);
  return {
    heading: words.forSale(squareName(board, subject)),
    hint: (affordable ? words.youHave : words.short)(cash),
    subject,
    spend: [{ command: { type: 'buy' }, label, main: true }],
    refuse: { command: { type: 'decline' }, label: words.decline, main: !affordable },
  };
}

function inherit({ board }: TycoonTable, subject: Square): Question {
  const { interest = 0, lift_cost = 0 } = board.titles[subject] ?? {};
  return {
    heading: words.inherited(squareName(board, subject)),
    hint: words.inheritHint(interest, lift_cost),
    subject,
    spend: [{ command: { type: 'unmortgage', square: subject }, label: words.lift(lift_cost) }],
    refuse: { command: { type: 'keep' }, label: words.keep(interest), main: true },
  };
}

function bid(table: TycoonTable, { square, leader, high }: Auction): Question {
  const { board } = table;
  const state = leader === null ? text.auction.noBid : text.auction.leads(table.name(leader), high);
  return {
    heading: text.auction.title(squareName(board, square)),
    hint: text.auction.status(state, board.titles[square]?.price ?? 0),
    subject: square,
  };
}

/** A debt's first choice is the server's advice. */
function adviceOf({ board, view, ask }: TycoonTable): Answer[] {
  const command = ask?.choices[0];
  if (command?.type !== 'sell' && command?.type !== 'mortgage') return [];
  const name = squareName(board, command.square);
  const { levels, amount } = saleOf(board, view, command.square);
  const label =
    command.type === 'sell'
      ? text.debt.sell(name, levels, amount)
      : text.debt.mortgage(name, board.titles[command.square]?.mortgage ?? 0);
  return [{ command, label, main: true }];
}

function settle(table: TycoonTable, debt: Debt): Question {
  const { seat, amount, to, raisable } = debt;
  const cash = table.view.players[seat]?.cash ?? 0;
  const cause = causeOf(table.board, debt);
  const hopeless = allows(table.ask, { type: 'bankrupt' });
  return {
    heading:
      to === null
        ? text.debt.toBank(amount, cause)
        : text.debt.toPlayer(amount, table.name(to), cause),
    hint: (hopeless ? text.debt.hopeless : text.debt.hint)(cash, amount - cash, raisable),
    spend: adviceOf(table),
  };
}

export function questionOf(table: TycoonTable): Question {
  const { view, ask } = table;
  const { auction, debt, turn } = view;
  if (auction) return bid(table, auction);
  if (ask?.kind === 'debt' && debt) return settle(table, debt);
  if (ask?.kind === 'roll') return roll(table);
  if (ask?.kind === 'buy') return buy(table);
  if (ask?.kind === 'inherit' && view.inherit !== null) return inherit(table, view.inherit);
  if (ask?.kind === 'end_turn') {
    return { heading: resultOfThrow(table), hint: sideHint(table) ?? words.done };
  }
  const waiting = table.waiting.length ? table.waiting : [turn];
  const short = debt ? debt.amount - (view.players[debt.seat]?.cash ?? 0) : 0;
  return {
    heading: common.match.waitingFor(waiting.map((seat) => table.name(seat))),
    hint: debt ? text.debt.raising(table.name(debt.seat), short) : offerHint(table),
  };
}

/** What stands in for the question while the dice and the token are still moving. */
export function interludeOf(table: TycoonTable, mover: number): Question {
  return { heading: mover === table.seat ? words.hold : words.moving(table.name(mover)) };
}

import type { Arrest, Illegal, Objection, Reason, Release } from '../../../generated/tycoon';
import { list, number as n } from '../../../text/language';

/** A payment, with its parties and its square by name. */
interface Payment {
  from: string;
  to: string;
  amount: number;
  square: string;
}

const OBJECTIONS: Record<Objection, string> = {
  too_little: 'That is too little for what I would give.',
  needs_cash: 'I need my cash.',
  completes_colour: 'That completes your colour. I want a colour too, or much more.',
  breaks_colour: 'I will not give up a whole colour for that.',
  uneven_swap: 'Your colour would do more for you than mine for me.',
  haggling: 'After so much haggling, my price has gone up.',
  impossible: 'That trade can no longer be made.',
};

/** How a refusal's numbers are put into words. */
export interface Names {
  seat(seat: number): string;
  square(square: number): string;
}

export type Refusals = {
  [Key in Illegal['key']]: (params: Extract<Illegal, { key: Key }>, names: Names) => string;
};

/** The reasons left out have an event of their own, which gives the amount or the terms. */
const paid: Partial<Record<Reason, (payment: Payment) => string>> = {
  salary: (it) => `${it.to} collects a salary of ${n(it.amount)}.`,
  rent: (it) => `${it.from} pays ${n(it.amount)} in rent to ${it.to} for ${it.square}.`,
  tax: (it) => `${it.from} pays ${n(it.amount)} in tax.`,
  fine: (it) => `${it.from} pays a fine of ${n(it.amount)}.`,
  jackpot: (it) => `${it.to} takes the jackpot of ${n(it.amount)}.`,
  card: (it) =>
    it.from
      ? `A card has ${it.from} pay ${n(it.amount)} to ${it.to || 'the bank'}.`
      : `A card pays ${n(it.amount)} to ${it.to}.`,
  building_sale: (it) => `${it.to} gets ${n(it.amount)} for what was sold on ${it.square}.`,
  interest: (it) => `${it.from} pays ${n(it.amount)} in interest.`,
};

/** What a bill is for, to follow its amount. It is given the square's name, if that is known. */
export const causes: Partial<Record<Reason, (square: string | null) => string>> = {
  rent: (square) => (square ? `in rent for ${square}` : 'in rent'),
  tax: (square) => (square ? `in tax at ${square}` : 'in tax'),
  fine: () => 'as the jail fine',
  card: () => 'for a card',
  interest: (square) => (square ? `in interest on ${square}` : 'in interest'),
};

export const log = {
  paid,
  paysBank: (it: Payment) => `${it.from} pays the bank ${n(it.amount)}.`,
  collects: (it: Payment) => `${it.to} collects ${n(it.amount)} from the bank.`,
  pays: (it: Payment) => `${it.from} pays ${n(it.amount)} to ${it.to}.`,
  dealt: (name: string, squares: string[]) => `${name} is dealt ${list(squares)}.`,
  round: (round: number) => `Round ${n(round)} begins.`,
  turn: (name: string) => `${name} takes a turn.`,
  threw: (name: string, a: number, b: number) => `${name} throws ${a} and ${b}.`,
  threwForRent: (name: string, a: number, b: number) =>
    `${name} throws ${a} and ${b} for the rent.`,
  moved: (name: string, square: string) => `${name} moves to ${square}.`,
  movedBack: (name: string, square: string) => `${name} moves back to ${square}.`,
  visited: (name: string) => `${name} is just visiting the jail.`,
  jailed: {
    doubles: (name) => `${name} throws one double too many and goes to jail.`,
    square: (name) => `${name} is arrested and goes to jail.`,
    card: (name) => `${name} goes to jail.`,
  } satisfies Record<Arrest, (name: string) => string>,
  stayed: (name: string) => `${name} stays in jail.`,
  released: {
    fine: (name) => `${name} leaves jail.`,
    card: (name) => `${name} leaves jail with a release card.`,
    double: (name) => `${name} leaves jail on a double.`,
  } satisfies Record<Release, (name: string) => string>,
  drew: (name: string, deck: string, words: string) => `${name} draws from ${deck}: “${words}”`,
  owesBank: (name: string, amount: number, cause: string) =>
    `${name} owes the bank ${n(amount)} ${cause}, and is short.`,
  owes: (name: string, to: string, amount: number, cause: string) =>
    `${name} owes ${n(amount)} to ${to} ${cause}, and is short.`,
  bought: (name: string, square: string, price: number) =>
    `${name} buys ${square} for ${n(price)}.`,
  won: (name: string, square: string, price: number) =>
    `${name} wins ${square} at auction for ${n(price)}.`,
  declined: (name: string, square: string) => `${name} declines ${square}.`,
  auction: (square: string) => `${square} goes to auction.`,
  bid: (name: string, amount: number) => `${name} bids ${n(amount)}.`,
  passed: (name: string) => `${name} passes.`,
  unsold: (square: string) => `Nobody bids, and the bank keeps ${square}.`,
  builtHouse: (name: string, square: string, cost: number) =>
    `${name} builds a house on ${square} for ${n(cost)}.`,
  builtHotel: (name: string, square: string, cost: number) =>
    `${name} builds a hotel on ${square} for ${n(cost)}.`,
  sold: (name: string, square: string) => `${name} sells a building on ${square}.`,
  mortgaged: (name: string, square: string, gain: number) =>
    `${name} mortgages ${square} for ${n(gain)}.`,
  unmortgaged: (name: string, square: string, cost: number) =>
    `${name} lifts the mortgage on ${square} for ${n(cost)}.`,
  kept: (name: string, square: string) => `${name} keeps the mortgage on ${square}.`,
  offered: (from: string, to: string, give: string, take: string) =>
    `${from} offers ${give} to ${to} for ${take}.`,
  countered: (from: string, to: string, give: string, take: string) =>
    `${from} instead offers ${give} to ${to} for ${take}.`,
  traded: (from: string, to: string, give: string, take: string) =>
    `${from} trades ${give} to ${to} for ${take}.`,
  rejected: (by: string, from: string, why?: Objection | null) =>
    `${by} rejects the offer from ${from}${why ? `: “${OBJECTIONS[why]}”` : '.'}`,
  withdrew: (by: string, to: string) => `${by} withdraws the offer to ${to}.`,
  lapsed: (from: string, to: string) => `The offer from ${from} to ${to} lapses.`,
  bankrupt: (name: string) => `${name} is bankrupt, and the bank takes what is left.`,
  bankruptTo: (name: string, to: string) => `${name} is bankrupt, and ${to} takes what is left.`,
  resigned: (name: string) => `The bank takes what ${name} leaves.`,
  resignedTo: (name: string, to: string) => `${to} takes what ${name} leaves.`,
};

export const refusals: Refusals = {
  not_now: () => 'That cannot be done at this moment.',
  short_of_cash: (it) => `That takes ${n(it.cost)}, and you have ${n(it.cash)}.`,
  not_in_jail: () => 'You are not in jail.',
  no_release_card: () => 'You hold no release card.',
  bid_too_low: (it) => `A bid must now be at least ${n(it.least)}.`,
  solvent: (it) => `You can raise ${n(it.raisable)}, which covers your debt of ${n(it.amount)}.`,
  in_debt: () => 'You cannot spend while in debt.',
  other_deed: (it, name) => `Decide on ${name.square(it.square)} first.`,
  not_owner: (it, name) => `${name.seat(it.seat)} does not own ${name.square(it.square)}.`,
  not_a_street: (it, name) => `Nothing can be built on ${name.square(it.square)}.`,
  group_incomplete: (it, name) => `Building on ${name.square(it.square)} needs its whole group.`,
  group_mortgaged: (it, name) => `A street in the group of ${name.square(it.square)} is mortgaged.`,
  group_built: (it, name) => `The group of ${name.square(it.square)} has buildings.`,
  fully_built: (it, name) => `${name.square(it.square)} already has a hotel.`,
  nothing_built: (it, name) => `${name.square(it.square)} has no building.`,
  uneven: (it, name) => `That would leave the group of ${name.square(it.square)} unevenly built.`,
  no_houses: () => 'The bank has no houses left.',
  no_hotels: () => 'The bank has no hotels left.',
  mortgaged: (it, name) => `${name.square(it.square)} is already mortgaged.`,
  not_mortgaged: (it, name) => `${name.square(it.square)} is not mortgaged.`,
  undecided: (it, name) =>
    `The new owner of ${name.square(it.square)} has yet to decide on its mortgage.`,
  too_many_orders: (it) => `You may raise or spend only ${it.limit} times in a turn.`,
  too_many_offers: (it) => `You may make only ${it.limit} offers in a turn.`,
  no_such_partner: (it, name) => `You cannot trade with ${name.seat(it.seat)}.`,
  loan: () => 'A trade must move a deed or a release card: there are no loans.',
  negative_cash: () => 'Cash in a trade cannot be negative.',
  listed_twice: () => 'A deed or card is listed twice.',
  not_holder: (it, name) => `${name.seat(it.seat)} does not hold that release card.`,
  cannot_cover: (it, name) => `${name.seat(it.seat)} does not have ${n(it.amount)} in cash.`,
  cannot_pay_interest: (it, name) =>
    `${name.seat(it.seat)} would not be left with the ${n(it.interest)} of interest due.`,
  cannot_pay_debt: (it, name) => `${name.seat(it.seat)} could not pay the debt after this trade.`,
  no_such_offer: () => 'That offer is no longer open.',
};

import { expect, test } from 'vitest';
import { endingOf, exitOf } from '../../src/games/tycoon/ending';
import { fateOf } from '../../src/games/tycoon/panels/offers';
import { resultOfThrow } from '../../src/games/tycoon/panels/result';
import { describe } from '../../src/games/tycoon/sentences';

const board = {
  squares: [
    { kind: 'street', name: 'Eel Lane' },
    { kind: 'jail', name: 'Jail' },
  ],
  titles: [],
};
const names = ['Ann', 'Bob', 'Cy'];
const table = { board, seats: [{}, {}, { out: true }], name: (seat) => names[seat] };

test('a move to the jail’s square is a visit', () => {
  const moved = (to) => describe(table, { type: 'moved', seat: 0, to, backwards: false }).words;
  expect([0, 1].map(moved)).toEqual(['Ann moves to Eel Lane.', 'Ann is just visiting the jail.']);
});

test('an auction’s outcome concerns every seat in play, and its bids are routine', () => {
  const bought = { type: 'bought', seat: 1, square: 0, price: 9 };
  expect(describe(table, { ...bought, at_auction: true }).about).toEqual([0, 1]);
  expect(describe(table, { ...bought, at_auction: false }).about).toBeUndefined();
  expect(describe(table, { type: 'bid', seat: 1, amount: 9 }).minor).toBe(true);
});

test('a throw’s result sums a card’s payments, and passes over the mover’s own orders', () => {
  const paid = (from, to, reason) => ({ type: 'paid', from, to, amount: 10, reason, square: null });
  const result = (...after) => {
    const events = [{ type: 'threw', seat: 0 }, { type: 'drew', seat: 0 }, ...after];
    return resultOfThrow({ ...table, view: { turn: 0 }, events });
  };
  expect(result()).toBe('You drew a card');
  expect(result(paid(1, 0, 'card'), paid(2, 0, 'card'))).toBe('A card brought you 20');
  expect(result(paid(0, null, 'card'), paid(0, null, 'building'))).toBe('A card cost you 10');
});

test('an offer is followed through its replacements', () => {
  const [first, second, third] = [1, 2, 3].map((id) => ({ id }));
  const events = [
    { type: 'offered', offer: first, replaces: null },
    { type: 'offered', offer: second, replaces: 1 },
    { type: 'offered', offer: third, replaces: 2 },
    { type: 'lapsed', offer: third },
  ];
  const after = (count, ...offers) => fateOf({ offers }, events.slice(0, count), first);
  expect(after(1, first)).toEqual({ standing: first });
  expect(after(3, third)).toEqual({ event: events[2], standing: third });
  expect(after(4)).toEqual({ event: events[3] });
});

test('going out and the end give their reasons', () => {
  const events = [
    { type: 'bankrupt', seat: 2, resigned: true },
    { type: 'owed', seat: 0, to: 1, amount: 1200, reason: 'rent' },
    { type: 'bankrupt', seat: 0, resigned: false },
  ];
  const at = (...out) => {
    const view = { players: out.map((out) => ({ out })), net_worth: [0, 1500, 0], max_rounds: 20 };
    return { ...table, seat: 0, events, view };
  };
  const reason = 'You went bankrupt, owing 1,200 to Bob in rent.';
  expect(exitOf(at(true, false, true))).toEqual({ reason, place: 2 });
  expect(endingOf(at(true, false, true)).reason).toMatch(/^Everyone but Bob/);
  expect(endingOf(at(false, false, true)).reason).toMatch(/^Round 20 was the last/);
});

import { expect, test } from 'vitest';
import { endingOf, exitOf } from '../../src/games/isle/ending';
import { allowed, upTo } from '../../src/games/isle/panels/amounts';
import { describeLandings } from '../../src/games/isle/panels/landings';
import { describe, explain } from '../../src/games/isle/sentences';

const board = {
  squares: [
    { kind: 'chest', street: null },
    { kind: 'plot', street: 0 },
    { kind: 'chest', street: null },
  ],
  streets: [{ name: 'Quay Row', translations: {}, plots: [1] }],
};
const view = { plots: [{}, { owner: 0 }, {}], prices: [0, 300, 0] };
const table = {
  board,
  view,
  seat: 0,
  seats: [],
  result: null,
  name: (seat) => ['Ann', 'Bob'][seat],
};

test('a refusal is worded by its key, and an unknown one is left to the page', () => {
  expect(explain({ key: 'no_road', params: { square: 2 } }, table)).toBe(
    'No road leads from here to Chest 2.',
  );
  expect(explain({ key: 'not_that_plot', params: { square: 1 } }, table)).toMatch(/^Quay Row 1 /);
  expect(explain({ key: 'one_card' }, table)).toBe('You may play only one card a turn.');
  expect(explain({ key: 'newer' }, table)).toBeUndefined();
});

test('a walk is told by its throw and its end', () => {
  const events = [
    { type: 'rolled', seat: 1, dice: [3], steps: 2 },
    { type: 'stepped', seat: 1, to: 0 },
    { type: 'stepped', seat: 1, to: 1 },
    { type: 'stopped', seat: 1, square: 1 },
    { type: 'paid', from: 1, to: 0, amount: 1200, reason: 'toll' },
  ];
  expect(events.flatMap((event) => describe(table, event)?.words ?? [])).toEqual([
    'Bob throws 3, for 2 steps.',
    'Bob stops at Quay Row 1.',
    'Bob pays a toll of 1,200 to Ann.',
  ]);
});

const told = (...events) => events.flatMap((event) => describe(table, event)?.words ?? []);
const ruin = { type: 'bankrupt', seat: 0, creditor: 1, owed: 1096, paid: 972 };

test('a bankrupting toll is told by its whole amount', () => {
  const part = { type: 'paid', from: 0, to: 1, amount: 972, reason: 'toll', owed: 1096 };
  expect(told(part, ruin)).toEqual([
    'Ann can pay only 972 of a toll of 1,096 to Bob, and is bankrupt.',
  ]);
});

test('a free share says where it came from', () => {
  const gift = { type: 'shares_traded', seat: 0, company: 'tea', count: 1, price: 0 };
  expect(told(gift)).toEqual(['The market gives Ann 1 Tea share.']);
});

test('the viewer’s own stop is news, and says what they cannot afford', () => {
  const stop = (seat, shortfall) =>
    describe(table, { type: 'stopped', seat, square: 1, shortfall });
  const shortfall = { reason: 'land', cost: 300, cash: 20 };
  expect(stop(0, shortfall)).toMatchObject({
    words: 'Ann stops at Quay Row 1, but lacks the 300 in cash to buy it.',
    minor: false,
  });
  expect([stop(0).minor, stop(1, shortfall).minor]).toEqual([false, true]);
});

test('a line names, or is about, each player whom it costs something', () => {
  const against = { card: 'levy', from: 0, to: 1, mirrors: 0 };
  const reply = (card) => ({ type: 'card_played', seat: 1, card, on: null, against });
  const seized = { type: 'paid', from: 1, to: 0, amount: 104, reason: 'land' };
  const toppled = { type: 'toppled', square: 1, owner: 0, level: 0 };
  expect(told(reply('mirror'), reply('shield'), toppled, seized)).toEqual([
    'Bob plays Mirror, and turns Levy back on Ann.',
    'Bob plays Shield, and stops Ann’s Levy.',
    'Ann’s Quay Row 1 is knocked flat.',
    'Bob pays Ann 104 for the land.',
  ]);
  const closed = { type: 'spell_cast', street: 0, spell: 'closure', days: 4 };
  const waived = { type: 'toll_waived', seat: 1, square: 1, because: 'passport' };
  for (const event of [closed, waived]) {
    expect(describe(table, event)).toMatchObject({ about: [0], minor: false });
  }
});

test('going out and the end give their reasons and the place', () => {
  const at = (outs, events) => ({
    ...table,
    events,
    view: { round: 30, worth: [0, 2500, 0], players: outs.map((out) => ({ out })) },
  });
  expect(exitOf(at([true, false, true, false], [{ type: 'resigned', seat: 2 }, ruin]))).toEqual({
    place: 3,
    reason: 'You owed Bob a toll of 1,096, and all that you had came to 972.',
  });
  const alone = endingOf(at([true, false], [ruin]));
  expect(alone.reason).toMatch(/^Ann could not pay a toll of 1,096 to Bob/);
  expect([0, 1].map(alone.score)).toEqual(['Out', '2,500']);
  expect(endingOf(at([true, false, false], [ruin])).reason).toMatch(/^Day 30 was the last/);
});

test('the ends of a walk are listed, or summed up if they are many', () => {
  const ends = [
    { square: 1, toll: 420, spirit: 'want' },
    { square: 2, toll: 0, hazard: 'mine' },
    { square: 0, toll: 0, takes_bomb: true },
  ];
  expect(describeLandings(table, ends.slice(0, 2))).toBe(
    'Quay Row 1 · Meet Want · Toll 420; or Chest 2 · Mine: to hospital',
  );
  expect(describeLandings(table, ends)).toBe(
    'More forks ahead. At worst: Toll 420 · Mine: to hospital · Pick up a bomb',
  );
});

test('a button quotes only an amount that its form allows', () => {
  const form = { fields: [{ path: 'count', kind: 'integer', min: 1, max: 20 }] };
  const typed = [-3, 0, 10.5, 20.5, null, 7, 21];
  const none = Array(5).fill(null);
  expect(typed.map((it) => allowed(form, 'count', it))).toEqual([...none, 7, null]);
  expect(typed.map((it) => upTo(form, 'count', it))).toEqual([...none, 7, 20]);
});

import { expect, test } from 'vitest';
import { unmetNeeds } from '../../src/home/rated';
import { outcomeOf } from '../../src/people/outcome';

const RATEABLE = {
  account: true,
  seats: ['me', 'open'],
  clock: { ask_seconds: 60 },
  classic: true,
  shipped: true,
};

test.each([
  [{}, []],
  [{ account: false, clock: null }, ['account', 'clock']],
  [{ seats: ['me', 'open', 'bot:steady'] }, ['noServerBots']],
  [{ seats: ['me', 'me:Bob'] }, ['ownScreens']],
  [{ classic: false }, ['classic']],
  [{ shipped: false }, ['shipped']],
])('to be rated, a match with %j lacks %j', (change, needs) => {
  expect(unmetNeeds({ ...RATEABLE, ...change })).toEqual(needs);
});

test.each([
  ['ab', [1, 2], 'won'],
  ['ba', [1, 2], 'lost'],
  ['ab', [1, 1], 'drew'],
  ['bac', [1, 2, 3], 'placed'],
  ['aab', [1, 2, 3], 'played'],
])('with seats %s and ranks %j, player a has %s', (players, ranks, kind) => {
  const seats = [...players].map((player) => ({ player }));
  expect(outcomeOf({ seats, result: { ranks }, rating_changes: [] }, 'a').kind).toBe(kind);
});

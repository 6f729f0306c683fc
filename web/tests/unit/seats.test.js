import { expect, test } from 'vitest';
import { levelsOf } from '../../src/app/levels';
import { companyOf, fitSeats, usualSeats, withCompany } from '../../src/home/setup';

const game = (min_seats, max_seats) => ({ min_seats, max_seats, bots: ['steady', 'random'] });

test.for([
  [['me', 'bot:steady', 'bot:steady', 'open'], game(2, 2), ['me', 'open']],
  [['me', 'open', 'me:Bo'], game(2, 2), ['me', 'me:Bo']],
  [['me', 'bot:strong', 'bot:random'], game(2, 6), ['me', 'bot:steady', 'bot:random']],
  [['me', 'open'], game(3, 4), ['me', 'open', 'open']],
  [['me', 'bot:random'], game(3, 4), ['me', 'bot:random', 'bot:steady']],
  [['me', 'me:Bo'], game(1, 1), ['me']],
])('%j is fitted to another game', ([wanted, other, seats]) => {
  expect(fitSeats(wanted, other)).toEqual(seats);
});

test('choosing a company makes the seats that company, and keeps my own', () => {
  const mixed = ['open', 'me', 'bot:random', 'me:Bo'];
  expect(companyOf(mixed)).toBe('friends');
  const [bots, friends] = ['bots', 'friends'].map((it) => withCompany(mixed, it, game(2, 6)));
  expect(bots).toEqual(['bot:steady', 'me', 'bot:steady', 'bot:steady']);
  expect(friends).toEqual(['open', 'me', 'open', 'open']);
  expect([bots, friends].map(companyOf)).toEqual(['bots', 'friends']);
});

test('a level is used where a game has it, and the medium one elsewhere', () => {
  const withBots = (...bots) => ({ min_seats: 2, max_seats: 2, bots });
  const four = withBots('random', 'steady', 'strong', 'beginner', 'search');
  expect(levelsOf(four)).toEqual(['beginner', 'steady', 'strong']);
  expect(usualSeats(four, 'bots')).toEqual(['me', 'bot:steady']);
  expect(usualSeats(four, 'bots', 'strong')).toEqual(['me', 'bot:strong']);
  expect(usualSeats(withBots('beginner', 'steady'), 'bots', 'strong')[1]).toBe('bot:steady');
  expect(usualSeats(withBots('greedy', 'steady'), 'bots', 'beginner')[1]).toBe('bot:greedy');
});

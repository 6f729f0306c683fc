// Each game of the shelf is played to its end on a phone, by taps alone, against its own bot.

import { expect, test } from 'vitest';
import { drawn } from './harness/games.js';
import { fits, useSite } from './harness/index.js';
import { nextTap, sit } from './harness/table.js';

const site = useSite({ flags: ['--no-rate-limits'] });

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const SHORT_MATCHES = [
  { game: 'chess', seats: 2, least: 2 },
  { game: 'go', seats: 2, least: 20 },
  { game: 'backgammon', seats: 2, options: { goal: 1 }, least: 4 },
  { game: 'hearts', seats: 4, options: { target: 1 }, least: 12 },
  { game: 'ludo', seats: 2, options: { pawns: 2, head_start: true }, least: 8 },
  { game: 'harbours', seats: 3, options: { goal: 5, rounds: 12 }, least: 5 },
];

test.for(SHORT_MATCHES)(
  '$game is played to its end by touch',
  { timeout: 240_000 },
  async ({ game, seats, options, least }) => {
    const rivals = Array(seats - 1).fill('bot:steady');
    const match = await site.match(['Ann'], {
      game,
      options,
      seats: ['me', ...rivals],
      bot_pace_ms: 0,
    });
    const { page, sent, errors } = await sit(match, 0);
    const standings = page.getByLabel('Standings');
    const prompt = page.locator('[data-part="prompt"]');
    let progress = { sent: 0, at: Date.now() };

    for (let random = 1; !(await standings.count());) {
      random = (random * 48271) % 2147483647;
      const point = await page.evaluate(nextTap, [random / 2147483647, sent.length < least]);
      if (point) await page.touchscreen.tap(...point);
      await drawn(page);
      if (sent.length > progress.sent) progress = { sent: sent.length, at: Date.now() };
      if (Date.now() - progress.at > PATIENCE_MS) expect.fail(await prompt.innerText());
    }

    const { result } = await site.server.api(`matches/${match.id}/frame`);
    expect(result.ranks).toHaveLength(seats);
    expect(sent.length).toBeGreaterThanOrEqual(least);
    // A tap can come too late for an offer, but the page never makes a command that the rules refuse.
    expect(errors).not.toContain('illegal_command');
    await fits(page);
  },
);

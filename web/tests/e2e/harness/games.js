// Seeded matches of every game, for the tests of the shell.

import { execFileSync } from 'node:child_process';
import { beforeAll, vi } from 'vitest';
import { EXAMPLES, GAMES } from './catalogue.js';
import { useSite } from './index.js';

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 844, height: 340 },
  { width: 1000, height: 700 },
  { width: 1440, height: 900 },
];

export const NAMES = ['Ann', 'Bea', 'Cyd', 'Dov', 'Eli', 'Flo', 'Gus', 'Hal'];

const SEED = Number(process.env.SEED ?? 1);

/** The API never lets anybody choose a seed, so it is set in the database, before the start. */
const SET_SEEDS = `
import hashlib, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as database:
    database.execute("UPDATE matches SET seed = ?", [hashlib.sha256(sys.argv[2].encode()).digest()])
`;

/** A match whose dice, cards and moves all follow from `SEED`. */
class SeededMatch {
  #server;
  #random = SEED;

  constructor(server, id, players, generic) {
    this.#server = server;
    this.id = id;
    this.players = players;
    this.path = `m/${id}${generic ? '?view=generic' : ''}`;
  }

  /** Without a seat, a spectator's. */
  frame(seat) {
    const query = seat === undefined ? '' : `?seat=${seat}`;
    return this.#server.api(`matches/${this.id}/frame${query}`, undefined, this.players[seat]);
  }

  #below(limit) {
    this.#random = (this.#random * 48271) % 2147483647;
    return this.#random % limit;
  }

  /** Answers the seat's ask, if it still has one: half the time with its default. */
  async answer(seat) {
    const { ask } = await this.frame(seat);
    if (!ask || ask.optional) return;
    const command = this.#below(2) ? ask.default : ask.choices[this.#below(ask.choices.length)];
    const body = { seat, ask: ask.id, command: command ?? ask.default };
    await this.#server.api(`matches/${this.id}/commands`, body, this.players[seat]);
  }

  /** Plays the other seats until one of `seats` is awaited or the match ends. Returns that frame. */
  async until(...seats) {
    for (;;) {
      const frame = await vi.waitUntil(
        () => this.frame().then((it) => (it.result || it.waiting.length) && it),
        { timeout: 60_000 },
      );
      if (frame.result || frame.waiting.some((it) => seats.includes(it))) return frame;
      await this.answer(frame.waiting[0]);
    }
  }
}

/** A site with a timed match of each game, by its title. With `shared`, Ann holds every seat. */
export function useGames({ shared = false } = {}) {
  const site = useSite({ flags: ['--games', EXAMPLES] });
  const { server } = site;
  const matches = {};

  beforeAll(async () => {
    const people = await Promise.all(NAMES.map((name) => server.api('players', { name })));
    const clock = { ask_seconds: 1800, bank_seconds: 0 };
    for (const { game, seats: count, options, generic, title } of GAMES) {
      const players = people.slice(0, count).map((it) => (shared ? people[0] : it));
      // The last seat stays open, so that the match does not start yet.
      const seats = players.map((_, seat) => (seat < (shared ? count - 1 : 1) ? 'me' : 'open'));
      const { id } = await server.api('matches', { game, seats, options, clock }, people[0]);
      matches[title] = new SeededMatch(server, id, players, generic);
    }
    await server.kill();
    execFileSync('python3', ['-c', SET_SEEDS, server.database, String(SEED)]);
    await server.start();
    for (const { seats, title } of GAMES) {
      const { id, players } = matches[title];
      const change = (body) => server.api(`matches/${id}/seats`, body, people[0]);
      // New terms have the opening dealt again, now from the new seed.
      const terms = { clock: { ...clock, ask_seconds: clock.ask_seconds + 1 } };
      await server.api(`matches/${id}/terms`, terms, people[0]);
      if (shared) await change({ type: 'set', seat: seats - 1, holder: null, to: 'me' });
      else
        for (const player of players.slice(1)) await server.api(`matches/${id}/join`, {}, player);
    }
  });

  return { ...site, matches };
}

/** Follows a page's socket, from before the page is opened. */
export function traffic(page) {
  const seen = { seqs: new Map(), writes: 0 };
  page.on('request', (request) => (seen.writes += request.method() === 'GET' ? 0 : 1));
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      if (['act', 'resign', 'return'].includes(JSON.parse(payload).type)) seen.writes += 1;
    });
    socket.on('framereceived', ({ payload }) => {
      const { type, seat, seq } = JSON.parse(payload);
      if (type === 'frame') seen.seqs.set(seat, seq);
    });
  });
  return {
    /** How many requests and commands that could change something the page has sent. */
    writes: () => seen.writes,
    /** Waits until the page has drawn this frame's position. */
    async shows({ seq }) {
      const arrived = () => seen.seqs.size && [...seen.seqs.values()].every((it) => it >= seq);
      await vi.waitUntil(arrived, { timeout: 60_000, interval: 5 });
      await page.locator('[data-part="prompt"]').waitFor();
      await drawn(page);
      await page.locator('[data-part="board"] [aria-busy="true"]').waitFor({ state: 'detached' });
    },
  };
}

/** Waits for a change of size or content to be measured, fitted and painted. */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  });

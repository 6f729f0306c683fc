import { guest } from '../app/guest.svelte';
import { levelsOf, type Level } from '../app/levels';
import { recall, remember } from '../app/storage';
import type { BoardInfo, Clock, GameInfo, NewMatch, SeatSpec } from '../generated/protocol';
import type { Values } from './options';
import { unmetNeeds } from './rated';
import {
  companyOf,
  fitSeats,
  isBot,
  PACES,
  usualClock,
  usualSeats,
  withCompany,
  type Company,
} from './setup';
import { featured } from './shipped';
import { departures, presetValues } from './terms';

/** What has been chosen, as JSON. Trying another game loses none of it. */
export interface Choices {
  game: GameInfo;
  /** It decides the seats until those are chosen one by one. */
  company: Company;
  /** Of the bots in the seats that are not chosen one by one. */
  level?: Level;
  seats?: SeatSpec[];
  /** By game and schema, since an edit to a game's file can outdate them. */
  options: Record<string, Values>;
  /** By game. */
  boards: Record<string, BoardInfo | undefined>;
  /** The boards that came from seeds or links, by game. */
  made: Record<string, BoardInfo[]>;
  clock?: Clock | null;
  pace: keyof typeof PACES;
  listed: boolean;
  rated: boolean;
  code: string;
}

let preselected: { game: string; board: BoardInfo } | undefined;

/** Has the next form begin with this game and board. */
export function preselect(game: string, board: BoardInfo): void {
  preselected = { game, board };
}

/** `games` must not be empty. A return visit begins at the game that was last chosen. */
export function firstChoices(games: GameInfo[]): Choices {
  const wish = preselected;
  preselected = undefined;
  const game = games.find(({ id }) => id === (wish?.game ?? recall('game'))) ?? featured(games);
  if (!game) throw new Error('a form needs a game');
  return {
    game,
    company: 'bots',
    options: {},
    boards: wish ? { [wish.game]: wish.board } : {},
    made: wish ? { [wish.game]: [wish.board] } : {},
    pace: 'usual',
    listed: false,
    rated: false,
    code: '',
  };
}

/** The new-match form. Every button that starts a match sends `request`, which is what it shows. */
export class MatchForm {
  readonly choices: Choices;
  readonly #games: () => GameInfo[];

  constructor(games: () => GameInfo[], choices: Choices) {
    this.#games = games;
    this.choices = $state(choices);
  }

  /** The chosen game as the server now lists it, unless it has gone. */
  get offered(): GameInfo | undefined {
    return this.#games().find(({ id }) => id === this.choices.game.id);
  }

  /** A choice that has left the list stays, so that no match of another game starts unasked. */
  get game(): GameInfo {
    return this.offered ?? this.choices.game;
  }

  set game(game: GameInfo) {
    this.choices.game = game;
    remember('game', game.id);
  }

  get seats(): SeatSpec[] {
    const { seats, company, level } = this.choices;
    return seats ? fitSeats(seats, this.game, level) : usualSeats(this.game, company, level);
  }

  set seats(seats: SeatSpec[]) {
    this.choices.seats = seats;
  }

  get company(): Company {
    return companyOf(this.seats);
  }

  set company(company: Company) {
    this.choices.company = company;
    const { seats } = this;
    const areKept = this.choices.seats && seats.length > 1;
    this.choices.seats = areKept
      ? withCompany(seats, company, this.game, this.choices.level)
      : undefined;
  }

  /** The level that all the bots have, if they agree. */
  get level(): Level | undefined {
    const bots = this.seats.filter(isBot);
    if (!bots.length) return undefined;
    return levelsOf(this.game).find((level) => bots.every((seat) => seat === `bot:${level}`));
  }

  set level(level: Level) {
    this.choices.level = level;
    this.choices.seats &&= this.seats.map((seat) => (isBot(seat) ? `bot:${level}` : seat));
  }

  get inviting(): boolean {
    return this.seats.includes('open');
  }

  get options(): Values {
    return this.choices.options[this.#schema] ?? presetValues(this.game, 'classic');
  }

  set options(values: Values) {
    this.choices.options[this.#schema] = values;
  }

  get #schema(): string {
    return JSON.stringify([this.game.id, this.game.options]);
  }

  /** Undefined stands for the default. */
  get board(): BoardInfo | undefined {
    return this.#ofGame(this.choices.boards);
  }

  set board(board: BoardInfo | undefined) {
    this.choices.boards[this.game.id] = board;
  }

  get made(): BoardInfo[] {
    return this.#ofGame(this.choices.made) ?? [];
  }

  /** Chooses a board from a seed, and keeps it on offer. */
  adopt(board: BoardInfo): void {
    if (this.made.every(({ id }) => id !== board.id))
      this.choices.made[this.game.id] = [...this.made, board];
    this.board = board;
  }

  /** A game may be called `constructor`. */
  #ofGame<T>(byGame: Record<string, T>): T | undefined {
    const found = byGame[this.game.id];
    return Object.hasOwn(byGame, this.game.id) ? found : undefined;
  }

  get clock(): Clock | null {
    const { clock } = this.choices;
    return clock !== undefined ? clock : usualClock(this.seats);
  }

  set clock(clock: Clock | null) {
    this.choices.clock = clock;
  }

  /** What the match lacks to be rated. */
  get unmet() {
    const { seats, clock } = this;
    const classic = departures(this.game, this.options).length === 0;
    const shipped = this.board?.shipped ?? true;
    return unmetNeeds({ account: guest.hasAccount, seats, clock, classic, shipped });
  }

  get rated(): boolean {
    return this.choices.rated && this.unmet.length === 0 && this.game.max_seats > 1;
  }

  set rated(wanted: boolean) {
    this.choices.rated = wanted;
  }

  get request(): NewMatch {
    const { pace, listed, code } = this.choices;
    return {
      game: this.game.id,
      board: this.board?.id,
      seats: this.seats.map((seat) => seat.trim()),
      options: this.options,
      clock: this.clock,
      bot_pace_ms: PACES[pace],
      listed,
      rated: this.rated,
      join_code: (this.inviting && code.trim()) || undefined,
    };
  }
}

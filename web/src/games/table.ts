// What passes between the match page and a game's folder.

import type { Component } from 'svelte';
import type * as wire from '../generated/protocol';

/** A game's own types. */
export interface Shapes {
  view: unknown;
  command: unknown;
  event: unknown;
  board: unknown;
}

export interface Ask<Command> extends wire.Ask {
  choices: Command[];
  forms: (wire.Form & { command: Command })[];
}

/** A match as one viewer sees it. A game's view knows nothing of where that comes from. */
export interface Table<Game extends Shapes = Shapes> {
  readonly board: Game['board'];
  readonly view: Game['view'];
  /** The game could not make `view`, so its own `Table` is not drawn. */
  readonly viewFailed: boolean;
  /** All that the viewer has been told, from the opening on. Only in a replay can it shrink. */
  readonly events: readonly Game['event'][];
  /** Who caused some of `events`: the viewer or their order, a clock, a stand-in, or a player who resigned. */
  readonly moves: readonly wire.Move[];
  readonly seats: readonly wire.SeatInfo[];
  /** The seat being played from this screen; null for a spectator, and while a shared screen is covered. */
  readonly seat: number | null;
  readonly ask: Ask<Game['command']> | null;
  /** What the viewer answered when others were asked too, until the viewer is asked again. */
  readonly sealed: Game['command'] | undefined;
  readonly waiting: readonly number[];
  readonly result: wire.MatchResult | null;
  /** A command is on its way or the match is paused, so controls should rest. */
  readonly busy: boolean;
  /** Why the last command was refused. */
  readonly problem: string | null;
  name(seat: number): string;
  /** The words that the game itself has for `key`, in this language or else in English. */
  translate(key: string): string | undefined;
  /** The address of one of the game's own pictures. */
  picture(name: string): string | undefined;
  /** Whether a person's seat has a page open; null for a bot, or if that is not known. */
  connected(seat: number): boolean | null;
  /** When a seat's time, and then its bank, will run out, as `Date.now()` counts. */
  deadline(seat: number): { ask: number; bank: number } | null;
  /** Answers the open ask. Resolves with whether the command was accepted. */
  act(command: Game['command']): Promise<boolean>;
  /** The viewer's standing orders, in the game's own shape. */
  readonly orders?: unknown;
  /** Replaces them, even in a pause. Only a live match has it. */
  leaveOrders?(orders: unknown): Promise<boolean>;
  dismissProblem(): void;
}

export interface TableProps<Game extends Shapes = Shapes> {
  table: Table<Game>;
}

/** How a match ended, for the standings. */
export interface Ending {
  /** A sentence. */
  reason?: string;
  /** What the scores are, as a column's heading. */
  measure?: string;
  score?: (seat: number) => string;
}

/** Why the viewer is out of a match that goes on. */
export interface Exit {
  reason?: string;
  /** From 1. */
  place?: number;
}

/** The default export of a game's `index.ts`. */
export interface GameView<Game extends Shapes = Shapes> {
  name: string;
  Table: Component<TableProps<Game>>;
  /** Loads the code that only some boards need, before a match on one is shown. */
  prepare?(board: Game['board']): Promise<void>;
  /** Every seat is shown the same, so a shared screen needs no cover even if the game has secrets. */
  showsAllAlike?: boolean;
  /** Words an event, for the news and the log. Null if another line tells of it, as of a resignation. */
  describe?(table: Table<Game>, event: Game['event']): Line | null;
  /** The rules, for a dialog that the match page opens. */
  Help?: Component<{ board: Game['board'] }>;
  /** What to chart for each seat over a finished match. */
  chart?: { title: string; values(view: Game['view']): readonly number[] };
  /** The six-sided dice that an event shows, in the order thrown, for the fair-dice panel. */
  dice?(event: Game['event']): readonly number[];
  /** At every position one throw lies unshown, so a match that plays on inherits its first. */
  showsDiceLate?: boolean;
  /** Words a refusal by the game's rules, if its key is known. */
  explain?(reason: wire.ApiError, table: Table<Game>): string | undefined;
}

/** One sentence of the log. */
export interface Line {
  words: string;
  /** Whose token stands beside it. */
  seat?: number | null;
  heading?: boolean;
  /** More words, which only the log has room for. Names in them do not make it anyone's news. */
  detail?: () => string;
  /** Routine, such as a roll, and so the first to be left out of the news. */
  minor?: boolean;
  /** Whom it concerns, besides `seat` and those whom `table.name` named in it. */
  about?: readonly number[];
}

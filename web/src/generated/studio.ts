// Generated from the Rust types by scripts/types. Do not edit.

export type ActionKind = 'answer' | 'timer' | 'sleep' | 'leave' | 'takeback';
/**
 * The kind of a refusal.
 */
export type Code =
  | 'bad_request'
  | 'unauthorized'
  | 'not_your_seat'
  | 'forbidden'
  | 'not_found'
  | 'stale_ask'
  | 'match_full'
  | 'match_over'
  | 'match_not_over'
  | 'name_taken'
  | 'board_changed'
  | 'too_large'
  | 'illegal_command'
  | 'rate_limited'
  | 'unavailable'
  | 'internal';
/**
 * `path` names a place in the command, with dots between levels.
 */
export type Field =
  | {
      kind: 'integer';
      /**
       * The most that is allowed.
       */
      max: number;
      /**
       * The least that is allowed.
       */
      min: number;
      /**
       * Where the value goes.
       */
      path: string;
    }
  | {
      kind: 'subset';
      /**
       * The most that it may have, if the game sets a limit.
       */
      max?: number | null;
      /**
       * The fewest items that the list may have, if that is more than none.
       */
      min?: number | null;
      /**
       * What may be in the list.
       */
      of: unknown[];
      /**
       * Where the value goes.
       */
      path: string;
    };
export type GameOrigin = ('folder' | 'built_in' | 'shelf') | 'board' | 'program';
export type JobKind = 'check' | 'balance';
export type KeptTest =
  | {
      from: number;
      place: Place;
      type: 'saved';
    }
  | {
      code: string;
      type: 'rust';
    };
/**
 * Seats count from 0.
 */
export type Order =
  | {
      type: 'look';
    }
  | ({
      type: 'start';
    } & NewMatch)
  | {
      action: Played;
      at: number;
      type: 'play';
    }
  | ({
      type: 'run';
    } & Run)
  | {
      at: number;
      type: 'go';
    }
  | {
      branch: number;
      type: 'choose';
    }
  | {
      type: 'discard';
    }
  | {
      bot: string | null;
      seat: number;
      type: 'hand';
    }
  | {
      results: number[];
      type: 'set_dice';
    }
  | {
      at: number;
      place: Place | null;
      type: 'enter';
    }
  | {
      stride: Stride;
      type: 'step';
    };
export type Played =
  | {
      command: unknown;
      seat: number;
      type: 'answer';
    }
  | {
      seat: number;
      type: 'resign';
    }
  | {
      type: 'timer';
    };
export type Stride = ('into' | 'over' | 'out' | 'back') | 'continue';
/**
 * Both play the game's own rules, with the options and the board of the match in hand.
 */
export type NewJob =
  | {
      type: 'check';
    }
  | {
      bots: string[];
      games: number;
      type: 'balance';
    };

export interface Definitions {
  ActionKind?: ActionKind;
  ApiError?: ApiError;
  Ask?: Ask;
  BoardToMake?: BoardToMake;
  BranchInHand?: BranchInHand;
  BranchSummary?: BranchSummary;
  Code?: Code;
  DraftText?: DraftText;
  DraftVerdict?: DraftVerdict;
  Field?: Field;
  FileText?: FileText;
  Form?: Form;
  GameId?: GameId;
  GameInfo?: GameInfo;
  GameOrigin?: GameOrigin;
  Inspection?: Inspection;
  JobFailure?: JobFailure;
  JobKind?: JobKind;
  JobResult?: JobResult;
  JobStatus?: JobStatus;
  KeptTest?: KeptTest;
  Known?: Known;
  ListedFile?: ListedFile;
  ListedGame?: ListedGame;
  Listing?: Listing;
  MatchRequest?: MatchRequest;
  Mistake?: Mistake;
  MoveInWords?: MoveInWords;
  NewGame?: NewGame;
  NewJob?: NewJob;
  NewMatch?: NewMatch;
  Order?: Order;
  Outcome?: Outcome;
  PausedAt?: PausedAt;
  Place?: Place;
  Played?: Played;
  PlaytestMatch?: PlaytestMatch;
  PlaytestStatus?: PlaytestStatus;
  Position?: Position;
  Print?: Print;
  RulesInfo?: RulesInfo;
  Run?: Run;
  Save?: Save;
  Script?: Script;
  Sight?: Sight;
  Snapshot?: Snapshot;
  StackFrame?: StackFrame;
  Step?: Step;
  Stop?: Stop;
  Stride?: Stride;
  TestName?: TestName;
  TestResult?: TestResult;
  TestResults?: TestResults;
  TestToKeep?: TestToKeep;
  UnknownName?: UnknownName;
  Variable?: Variable;
  Written?: Written;
}
/**
 * Why a request came to nothing.
 */
export interface ApiError {
  /**
   * The kind of cause.
   */
  code: Code;
  /**
   * A stable name for the cause, finer than `code`, for translations.
   */
  key?: string | null;
  /**
   * The cause, in English.
   */
  message: string;
  /**
   * The values that `message` mentions.
   */
  params?: {
    [k: string]: unknown;
  };
}
/**
 * A question that a seat has not answered yet.
 */
export interface Ask {
  /**
   * Commands that can be sent as they are.
   */
  choices: unknown[];
  /**
   * What the server plays when the time and the bank have run out.
   */
  default: unknown;
  /**
   * The open-ended commands.
   */
  forms: Form[];
  /**
   * The seq that opened it. It stays the same while other seats act.
   */
  id: number;
  /**
   * The game's name for it, such as `bid`.
   */
  kind: string;
  /**
   * It has no clock and no default, and may be ignored.
   */
  optional: boolean;
  /**
   * The time until the seat starts to draw on its bank; null when untimed.
   */
  remaining_ms: number | null;
  /**
   * What fills the blanks of its prompt.
   */
  values?: {
    [k: string]: unknown;
  } | null;
}
/**
 * A command to fill in. The rules may still refuse a combination of its fields.
 */
export interface Form {
  /**
   * The template. Its value for a field is where that field's control starts.
   */
  command: unknown;
  /**
   * The places in it to fill, in the order in which to show them.
   */
  fields: Field[];
}
export interface BoardToMake {
  /**
   * The id of the shipped board to copy.
   */
  from: string;
  game: string;
  name: string;
}
export interface BranchInHand {
  /**
   * All that are kept, this one included.
   */
  all: BranchSummary[];
  board: string | null;
  bots: (string | null)[];
  /**
   * The first move that leads to another position than it did under the last rules.
   */
  changed_from: number | null;
  epoch: number;
  id: number;
  /**
   * The next move will stop at its first line.
   */
  is_stepping: boolean;
  moves: MoveInWords[];
  /**
   * How many moves come before `moves`, and how many steps before `steps`.
   */
  moves_from: number;
  options: unknown;
  pause: PausedAt | null;
  seats: number;
  /**
   * A number, or the hex digits of a record's.
   */
  seed: unknown;
  /**
   * The opening's, and then that of each move that has been played.
   */
  steps: Step[];
  steps_from: number;
  stop: Stop | null;
}
export interface BranchSummary {
  id: number;
  moves: number;
  title: string;
}
export interface MoveInWords {
  action: ActionKind;
  bot: string | null;
  /**
   * An answer's, as the author would write it.
   */
  command: string | null;
  dice: number[] | null;
  seat: number | null;
}
/**
 * A moment inside a move.
 */
export interface PausedAt {
  /**
   * The number of the move; 0 is the opening.
   */
  at: number;
  inspection: Inspection;
  /**
   * The move runs more lines than can be stepped through.
   */
  is_cut_short: boolean;
  /**
   * How many lines of the move have run.
   */
  lines_run: number;
  /**
   * The line that is about to run.
   */
  place: Place;
  /**
   * All that the move prints, before this line and after.
   */
  prints: Print[];
}
/**
 * A match at one moment. Its values are JSON that stands for Lua: a list is an array, a key that is
 * no name is written in brackets, and what JSON lacks is `{"$": WORDS}`.
 */
export interface Inspection {
  /**
   * That of a view, a question or `leave`, if the moment is inside one.
   */
  aside: StackFrame[];
  /**
   * The stack of `setup` or `play`.
   */
  play: StackFrame[];
  scripts: Script[];
  /**
   * Null until `setup` has returned.
   */
  state: unknown;
}
export interface StackFrame {
  /**
   * The line at which the function begins; 0 for the top level of a file.
   */
  defined_at: number;
  /**
   * Its name, if that is known.
   */
  function: string | null;
  locals: Variable[];
  /**
   * The variables that it uses from outside, apart from functions.
   */
  outer: Variable[];
  place: Place;
}
export interface Variable {
  name: string;
  value: unknown;
}
/**
 * A line of one of the game's files.
 */
export interface Place {
  /**
   * Its name within the game.
   */
  file: string;
  line: number;
}
export interface Script {
  id: number;
  name: string;
  owner: string;
  parent: number | null;
  paused: boolean;
  /**
   * The moment is inside it.
   */
  running: boolean;
  stack: StackFrame[];
  waits_for: string;
}
export interface Print {
  place: Place | null;
  text: string;
}
/**
 * What the opening or a move has shown.
 */
export interface Step {
  /**
   * Each seat's events, and last a spectator's.
   */
  events: unknown[][];
  /**
   * The kind of the ask that the move answered.
   */
  kind: string | null;
  prints: Print[];
}
/**
 * Why a branch is not played any further.
 */
export interface Stop {
  /**
   * The number of the move that cannot be played; 0 is the opening.
   */
  at: number;
  /**
   * The rules broke. Otherwise they are sound, and the move does not fit them.
   */
  is_error: boolean;
  mistake: Mistake;
  /**
   * What it printed on the way.
   */
  prints: Print[];
}
/**
 * Something that is wrong, in the author's terms.
 */
export interface Mistake {
  message: string;
  place: Place | null;
  /**
   * The calls that led to it, innermost first.
   */
  traceback: string[];
}
/**
 * The text that a file has in the editor.
 */
export interface DraftText {
  path: string;
  text: string;
}
/**
 * What is wrong with a draft.
 */
export interface DraftVerdict {
  /**
   * It may lie in another file.
   */
  mistake: Mistake | null;
  unknown_names: UnknownName[];
}
/**
 * A global that is never given a value.
 */
export interface UnknownName {
  /**
   * Where it begins in the text, in UTF-16 units.
   */
  from: number;
  name: string;
}
/**
 * A file's text, with `\n` for the ends of its lines.
 */
export interface FileText {
  text: string;
  /**
   * The SHA-256 of that text.
   */
  version: string;
}
export interface GameId {
  game: string;
}
/**
 * A game: one that new matches can play, or the one that a match pinned.
 */
export interface GameInfo {
  /**
   * The first is the one that stands in for absent players.
   */
  bots: string[];
  /**
   * The name of its wide picture.
   */
  cover?: string | null;
  /**
   * Whether it makes boards from a seed, for a socket's `generate`.
   */
  generator: boolean;
  /**
   * Whether it has rules text.
   */
  has_rules: boolean;
  /**
   * Whether it hides anything from its players, such as cards.
   */
  has_secrets: boolean;
  /**
   * The name of its small square picture, for `GET /games/ID/pictures/NAME`.
   */
  icon?: string | null;
  /**
   * The name in requests and records.
   */
  id: string;
  /**
   * The most who may play.
   */
  max_seats: number;
  /**
   * The fewest who may play.
   */
  min_seats: number;
  /**
   * The name for people.
   */
  name: string;
  /**
   * A JSON Schema.
   */
  options: unknown;
  /**
   * What pieces may show, by name, each as a `data:` URL. `GET /games` leaves them out.
   */
  pictures?: {
    [k: string]: string;
  };
  /**
   * That text, in English. `GET /games` leaves it out.
   */
  rules?: string | null;
  /**
   * The SHA-256 of its Lua source or its board's text, in hex, if it has either.
   */
  source_sha256?: string | null;
  /**
   * A sentence about it, in English.
   */
  tagline?: string | null;
  /**
   * By language tag, and then by key. `GET /games` has only those of the name, the tagline and
   * the options.
   */
  translations: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
export interface JobFailure {
  /**
   * Whether it has a match to open.
   */
  can_open: boolean;
  cause: string;
}
export interface JobResult {
  failures: JobFailure[];
  /**
   * A page of HTML.
   */
  report: string | null;
  /**
   * In words, if it found nothing wrong or was cancelled.
   */
  summary: string | null;
}
export interface JobStatus {
  done: number;
  is_running: boolean;
  of: number;
  /**
   * What it has found, if anything yet.
   */
  result: JobResult | null;
  /**
   * The key of the rules that it plays.
   */
  rules: string;
  stage: string;
}
/**
 * What the page has from earlier replies, and need not be sent again.
 */
export interface Known {
  /**
   * While it stays the same, moves and steps are only ever added.
   */
  epoch: number;
  moves: number;
  /**
   * The key of the rules.
   */
  rules: string;
  steps: number;
}
/**
 * A file that the studio can edit.
 */
export interface ListedFile {
  /**
   * As errors and stacks have it.
   */
  name: string;
  /**
   * Within the studio's folder.
   */
  path: string;
  stamp: string;
}
export interface ListedGame {
  /**
   * The game that it is a board of.
   */
  board_of: string | null;
  files: ListedFile[];
  id: string;
  origin: GameOrigin;
  /**
   * What goes before the name of a new file of it; null unless it is a folder.
   */
  prefix: string | null;
}
export interface Listing {
  games: ListedGame[];
  /**
   * The folder is itself a game, so no other can be made in it.
   */
  is_one_game: boolean;
  path: string;
  /**
   * The ids of the shipped boards that a new one can copy, by game.
   */
  shipped_boards: {
    [k: string]: string[];
  };
  /**
   * It changes whenever a file does.
   */
  stamp: string;
}
export interface MatchRequest {
  breakpoints: Place[];
  known: Known;
  order: Order;
}
export interface NewMatch {
  board: string | null;
  dice: number[];
  options: unknown;
  /**
   * In Lua for a game in Lua, and else in JSON.
   */
  position: string | null;
  seats: number;
  /**
   * A new one is drawn if it is null.
   */
  seed: number | null;
}
/**
 * Has bots move for a moment. The reply says whether there is more for them to do.
 */
export interface Run {
  /**
   * The game's first bot plays the seats that no bot was handed.
   */
  everyone: boolean;
  /**
   * The most moves to make.
   */
  moves: number;
  /**
   * It stops after a move that leads to a new ask of this kind.
   */
  until: string | null;
}
export interface NewGame {
  /**
   * The starter is a folder, and not one file.
   */
  as_folder: boolean;
  /**
   * A game of the shelf to copy, in place of the starter.
   */
  from: string | null;
  name: string;
}
/**
 * What came of an order, besides the position.
 */
export interface Outcome {
  /**
   * How many moves the bots made.
   */
  bot_moves: number;
  /**
   * They would have made more.
   */
  has_more: boolean;
  /**
   * Why the rules refused the move.
   */
  refused: ApiError | null;
  /**
   * What stopped them, or kept the match from being written down.
   */
  trouble: Mistake | null;
}
export interface PlaytestMatch {
  id: string;
  /**
   * It plays the rules as they were last saved.
   */
  is_current: boolean;
  moves: number;
  names: (string | null)[];
  status: string;
}
export interface PlaytestStatus {
  game: string;
  /**
   * The newest first.
   */
  matches: PlaytestMatch[];
  /**
   * For other devices, if they can get in.
   */
  network_url: string | null;
  /**
   * For this computer.
   */
  own_url: string;
}
export interface Position {
  /**
   * How many moves led to it.
   */
  at: number;
  /**
   * The state before the last move; null at the opening.
   */
  before: unknown;
  /**
   * What the next throws are set to show.
   */
  dice: number[];
  /**
   * That of a game in Lua, without its state.
   */
  inspection: Inspection | null;
  /**
   * Those in views, asks and invariants, which stop no match.
   */
  mistakes: Mistake[];
  /**
   * What the views printed.
   */
  prints: Print[];
  ranks: number[] | null;
  /**
   * Those of a game in Rust.
   */
  scripts: string[];
  /**
   * Each seat's, and last a spectator's.
   */
  sights: Sight[];
  standing: number[];
  state: unknown;
  timer_ms: number | null;
  waiting: number[];
}
/**
 * What one viewer is shown.
 */
export interface Sight {
  ask: Ask | null;
  /**
   * The first of the ask's choices and its forms, as the author would write them.
   */
  commands: string[];
  commands_left_out: number;
  /**
   * Null if it failed.
   */
  view: unknown;
}
/**
 * What the page needs to draw a game, and need not be sent again.
 */
export interface RulesInfo {
  board: unknown;
  /**
   * The ids of the boards that a new match can choose.
   */
  boards: string[];
  info: GameInfo;
  is_lua: boolean;
  /**
   * It changes whenever any of the rest does.
   */
  key: string;
  /**
   * It has lines to stop at: it is in Lua, or its board has scripts. Seats then count from 1.
   */
  runs_lua: boolean;
  /**
   * The scripts, by name, of a board that is.
   */
  scripts: {
    [k: string]: string;
  };
  /**
   * The Lua files, by name, of a game that is not in the folder.
   */
  sources: {
    [k: string]: string;
  };
}
export interface Save {
  /**
   * The version that the text was made from; null for a new file.
   */
  base: string | null;
  path: string;
  text: string;
}
export interface Snapshot {
  /**
   * Null until there are rules.
   */
  branch: BranchInHand | null;
  /**
   * What keeps the files from loading. The last rules without a mistake stay in play.
   */
  mistake: Mistake | null;
  outcome: Outcome;
  /**
   * Null too if the match does not open.
   */
  position: Position | null;
  /**
   * Null if the page has them, or there are none yet.
   */
  rules: RulesInfo | null;
  /**
   * It rises from reply to reply.
   */
  serial: number;
}
/**
 * One test, by its file's name within the game.
 */
export interface TestName {
  file: string;
  name: string;
}
export interface TestResult {
  failure: string | null;
  name: string;
  place: Place;
}
export interface TestResults {
  /**
   * Those of the files that cannot be read.
   */
  mistakes: Mistake[];
  tests: TestResult[];
}
/**
 * Asks that the match in hand be kept as a test, as far as it is on show.
 */
export interface TestToKeep {
  /**
   * The fields of the state to expect.
   */
  fields: string[];
  /**
   * How many moves to leave out, for the position that they lead to.
   */
  from: number;
  name: string;
}
/**
 * What became of a save.
 */
export interface Written {
  /**
   * As it is now; null if it is not there.
   */
  file: FileText | null;
  /**
   * False if the file was not as the sender last saw it, and so was left alone.
   */
  saved: boolean;
}

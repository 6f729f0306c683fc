// Generated from the Rust types by scripts/types. Do not edit.

/**
 * The kind of a refusal.
 */
export type Code =
  | 'bad_request'
  | 'unauthorized'
  | 'not_your_seat'
  | 'not_found'
  | 'stale_ask'
  | 'match_full'
  | 'match_over'
  | 'match_not_over'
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
      max: number;
      min: number;
      path: string;
    }
  | {
      kind: 'subset';
      of: unknown[];
      path: string;
    };
/**
 * A seat's yes to a takeback.
 */
export type Consent = 'agrees' | 'asks';
export type Status = 'waiting' | 'playing' | 'finished' | 'abandoned' | 'failed';
/**
 * A message from the server.
 */
export type ToClient =
  | {
      player: string | null;
      protocol: number;
      /**
       * Every unfinished seat of that player.
       */
      seats: HeldSeat[];
      type: 'welcome';
    }
  | ({
      type: 'frame';
    } & Frame)
  | {
      id: unknown;
      seq: number;
      type: 'ack';
    }
  | {
      code: Code;
      id?: unknown;
      /**
       * A stable name for the cause, finer than `code`, for translations.
       */
      key?: string | null;
      match?: string | null;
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
      seat?: number | null;
      type: 'error';
    }
  | ({
      type: 'seated';
    } & HeldSeat)
  | ({
      type: 'unseated';
    } & HeldSeat)
  | ({
      type: 'invited';
    } & Invitation)
  | ({
      type: 'room';
    } & Room)
  | ({
      type: 'chat';
    } & Chat)
  | {
      type: 'pong';
    };
/**
 * A message to the server. An `id` is any JSON value, and comes back in the `ack` or `error`.
 */
export type FromClient =
  | {
      /**
       * The games to which a bot takes invitations while this socket is open.
       */
      games?: string[];
      token?: string | null;
      type: 'hello';
    }
  | {
      match: string;
      seat?: number | null;
      /**
       * The first frame has all events after this seq. -1 includes the opening's.
       */
      since?: number | null;
      type: 'watch';
    }
  | {
      match: string;
      seat?: number | null;
      type: 'unwatch';
    }
  | {
      ask: number;
      command: unknown;
      id?: unknown;
      match: string;
      seat: number;
      type: 'act';
    }
  | {
      id?: unknown;
      match: string;
      seat: number;
      type: 'resign';
    }
  | {
      id?: unknown;
      match: string;
      seat: number;
      type: 'return';
    }
  | {
      match: string;
      type: 'enter';
    }
  | {
      match: string;
      type: 'exit';
    }
  | {
      type: 'ping';
    };
export type SeatSpec = string;
/**
 * What a match's creator can do to its seats before the start. `holder` must be the player who is
 * in that seat, or null for none, so that nobody is removed who sat down unseen. With `count`, the
 * match must have that many seats, so that a change that is sent twice is made once.
 */
export type SeatChange =
  | {
      count?: number | null;
      seat: SeatSpec;
      type: 'add';
    }
  | {
      count?: number | null;
      holder: string | null;
      seat: number;
      to: SeatSpec;
      type: 'set';
    }
  | {
      bot: string;
      count?: number | null;
      seat: number;
      type: 'invite';
    }
  | {
      count?: number | null;
      holder: string | null;
      seat: number;
      type: 'remove';
    };

export interface Definitions {
  Ack?: Ack;
  AnswerBody?: AnswerBody;
  ApiError?: ApiError;
  Ask?: Ask;
  BotList?: BotList;
  Chat?: Chat;
  ChatLine?: ChatLine;
  Clock?: Clock;
  Code?: Code;
  Consent?: Consent;
  ErrorBody?: ErrorBody;
  Field?: Field;
  Form?: Form;
  Frame?: Frame;
  FramePage?: FramePage;
  FromClient?: FromClient;
  GameInfo?: GameInfo;
  GameList?: GameList;
  HeldSeat?: HeldSeat;
  Invitation?: Invitation;
  JoinBody?: JoinBody;
  Joined?: Joined;
  MatchList?: MatchList;
  MatchResult?: MatchResult;
  NewChatLine?: NewChatLine;
  NewMatch?: NewMatch;
  NewPlayer?: NewPlayer;
  PauseBody?: PauseBody;
  Player?: Player;
  Practice?: Practice;
  Room?: Room;
  RunningClock?: RunningClock;
  SeatBody?: SeatBody;
  SeatChange?: SeatChange;
  SeatInfo?: SeatInfo;
  SeatSpec?: SeatSpec;
  ServerInfo?: ServerInfo;
  Status?: Status;
  Summary?: Summary;
  TakebackBody?: TakebackBody;
  ToClient?: ToClient;
}
/**
 * What was asked for is durable.
 */
export interface Ack {
  seq: number;
}
export interface AnswerBody {
  ask: number;
  command: unknown;
  seat: number;
}
/**
 * Why a request came to nothing.
 */
export interface ApiError {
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
  kind: string;
  /**
   * It has no clock and no default, and may be ignored.
   */
  optional: boolean;
  /**
   * The time until the seat starts to draw on its bank; null when untimed.
   */
  remaining_ms: number | null;
}
/**
 * A command to fill in. The rules may still refuse a combination of its fields.
 */
export interface Form {
  command: unknown;
  fields: Field[];
}
/**
 * The outside bots that are connected and take invitations to a game.
 */
export interface BotList {
  bots: Player[];
}
export interface Player {
  /**
   * It registered as a program.
   */
  bot?: boolean;
  id: string;
  name: string;
  /**
   * Only in the reply that creates the player.
   */
  token?: string | null;
}
export interface Chat {
  /**
   * Oldest first.
   */
  lines: ChatLine[];
  match: string;
}
export interface ChatLine {
  /**
   * Milliseconds since 1970.
   */
  at: number;
  /**
   * Rises with time. A line can come more than once, and spectators' lines come late to players.
   */
  id: number;
  /**
   * The author's name when it was said.
   */
  name: string;
  player: string;
  /**
   * The author had no seat. Players are sent such lines only once the match is over.
   */
  spectator: boolean;
  text: string;
}
/**
 * A seat has `ask_seconds` for each ask, and then draws on its bank, which lasts the match.
 */
export interface Clock {
  ask_seconds: number;
  bank_seconds: number;
}
/**
 * The body of every failure under `/api`.
 */
export interface ErrorBody {
  error: ApiError;
}
/**
 * A match as one viewer sees it at one seq.
 */
export interface Frame {
  /**
   * The viewer's open ask.
   */
  ask: Ask | null;
  /**
   * The rules would let this seat take its last move back, if the others agree.
   */
  can_take_back?: boolean;
  /**
   * The clocks that are running.
   */
  clocks?: RunningClock[];
  /**
   * What happened since this viewer's last frame.
   */
  events: unknown[];
  /**
   * The entry at which a `failed` match broke.
   */
  failed_entry?: number | null;
  match: string;
  /**
   * By everyone's consent no clock or bot runs, and commands are refused.
   */
  paused?: boolean;
  /**
   * The position or the dice were set by the match's creator.
   */
  practice?: boolean;
  result: MatchResult | null;
  /**
   * The viewer's seat; null for a spectator.
   */
  seat: number | null;
  /**
   * Who sits where. A socket sends it with a watch's first frame, and when it changes.
   */
  seats?: SeatInfo[] | null;
  /**
   * How many entries the journal has; 0 is the opening position.
   */
  seq: number;
  status: Status;
  /**
   * Whole every time. Null if the match has not started or has failed.
   */
  view: unknown;
  /**
   * The seats with an ask that is not optional.
   */
  waiting: number[];
}
export interface RunningClock {
  /**
   * What is left in the bank, which runs once `remaining_ms` is 0.
   */
  bank_ms: number;
  /**
   * What is left of this ask's time.
   */
  remaining_ms: number;
  seat: number;
}
export interface MatchResult {
  /**
   * By seat, from 1. Ties share a rank.
   */
  ranks: number[];
}
/**
 * Who sits in a seat. An open seat has no player or bot, and no name unless it is kept for somebody.
 */
export interface SeatInfo {
  bot: string | null;
  /**
   * The only player who may take this open seat.
   */
  kept_for: string | null;
  name: string | null;
  /**
   * The seat has resigned or been eliminated.
   */
  out: boolean;
  /**
   * Its player, or whoever it is kept for, registered as a program.
   */
  outside_bot: boolean;
  player: string | null;
  /**
   * A bot is playing for an absent player.
   */
  stand_in: boolean;
  /**
   * Its part in a takeback that is being asked for. The next entry clears it.
   */
  takeback: Consent | null;
  /**
   * Its player has asked for a pause, or agreed to one.
   */
  wants_pause: boolean;
}
export interface FramePage {
  /**
   * `frame` messages, one for each entry.
   */
  frames: ToClient[];
  /**
   * The `from` that gives the next page.
   */
  next: number | null;
}
export interface HeldSeat {
  match: string;
  seat: number;
}
export interface Invitation {
  /**
   * The name of the match's creator.
   */
  by: string;
  game: string;
  match: string;
  seat: number;
}
/**
 * Who is at a match. None of this is in the journal.
 */
export interface Room {
  /**
   * The seats whose players have a socket on this match.
   */
  connected: number[];
  match: string;
  /**
   * The match that follows this one, once somebody has asked for it.
   */
  rematch: string | null;
  /**
   * How many other sockets have entered the room.
   */
  spectators: number;
}
export interface GameInfo {
  /**
   * The first is the one that stands in for absent players.
   */
  bots: string[];
  id: string;
  max_seats: number;
  min_seats: number;
  name: string;
  /**
   * A JSON Schema.
   */
  options: unknown;
}
export interface GameList {
  games: GameInfo[];
}
export interface JoinBody {
  code?: string | null;
}
export interface Joined {
  seat: number;
}
export interface MatchList {
  /**
   * Newest first.
   */
  matches: Summary[];
  /**
   * The `before` that gives the next page.
   */
  next: number | null;
}
/**
 * What anyone may know about a match.
 */
export interface Summary {
  bot_pace_ms: number;
  clock: Clock | null;
  /**
   * Milliseconds since 1970.
   */
  created_at: number;
  /**
   * The player who created it.
   */
  creator: string;
  /**
   * The entry at which a `failed` match broke.
   */
  failed_entry: number | null;
  game: string;
  id: string;
  listed: boolean;
  /**
   * Whether joining needs a code.
   */
  needs_code: boolean;
  /**
   * The game's options, with the defaults written out.
   */
  options: unknown;
  paused: boolean;
  practice: boolean;
  /**
   * The match that follows this one, once somebody has asked for it.
   */
  rematch: string | null;
  result: MatchResult | null;
  seats: SeatInfo[];
  /**
   * The SHA-256 of the seed's 32 bytes, in hex.
   */
  seed_sha256: string;
  /**
   * How many entries the journal has.
   */
  seq: number;
  status: Status;
  /**
   * The seats with an ask that is not optional.
   */
  waiting: number[];
}
export interface NewChatLine {
  text: string;
}
export interface NewMatch {
  bot_pace_ms?: number | null;
  /**
   * Null is untimed. If it is left out, one person among bots is untimed and others are timed.
   */
  clock?: Clock | null;
  game: string;
  /**
   * If set, only those who give it may join.
   */
  join_code?: string | null;
  listed?: boolean;
  options?: unknown;
  practice?: Practice | null;
  seats: SeatSpec[];
}
export interface Practice {
  /**
   * What the first dice show.
   */
  dice?: number[];
  /**
   * In the game's own shape.
   */
  position?: unknown;
}
export interface NewPlayer {
  /**
   * A program, which people can invite while it is connected. Renaming ignores this.
   */
  bot?: boolean;
  name: string;
}
export interface PauseBody {
  /**
   * True asks for a pause or agrees to one. False withdraws, declines or resumes, for everyone.
   */
  paused: boolean;
}
export interface SeatBody {
  seat: number;
}
export interface ServerInfo {
  /**
   * The server's address on its local network, if it listens there.
   */
  local_url: string | null;
  /**
   * The address for invitations, if the host gave one. It ends with a slash.
   */
  public_url: string | null;
  version: string;
}
export interface TakebackBody {
  seat: number;
  /**
   * The match's seq as the sender sees it, so that a request sent twice takes back one move.
   */
  seq: number;
  /**
   * True asks for a takeback or agrees to one. False withdraws or declines, for everyone.
   */
  wanted: boolean;
}

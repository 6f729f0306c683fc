// Generated from the Rust types by scripts/types. Do not edit.

/**
 * The language in which alerts are written.
 */
export type AlertLanguage = 'en' | 'zh';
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
/**
 * How large a board from a seed is. Each game has its own measure.
 */
export type BoardSize = 'small' | 'medium' | 'large';
/**
 * A seat's yes to a takeback.
 */
export type Consent = 'asks' | 'agrees';
/**
 * An entrant's part in a tournament.
 */
export type EntrantStatus = 'invited' | 'active' | 'absent' | 'withdrawn' | 'removed';
/**
 * Who made a move.
 */
export type MoveCause = 'player' | 'order' | 'clock' | 'stand_in' | 'resignation' | 'forfeit';
/**
 * A match's stage.
 */
export type Status = 'waiting' | 'playing' | 'finished' | 'abandoned' | 'failed';
/**
 * A message from the server.
 */
export type ToClient =
  | {
      /**
       * The player behind the token, if there was one.
       */
      player: string | null;
      /**
       * The protocol's version.
       */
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
      /**
       * The message's `id`.
       */
      id: unknown;
      /**
       * The entry that it made, or else the match's latest.
       */
      seq: number;
      type: 'ack';
    }
  | {
      /**
       * The kind of cause.
       */
      code: Code;
      /**
       * The message's `id`.
       */
      id?: unknown;
      /**
       * A stable name for the cause, finer than `code`, for translations.
       */
      key?: string | null;
      /**
       * The message's `match`.
       */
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
      /**
       * The message's `seat`.
       */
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
      /**
       * The `id` of the `generate`.
       */
      id?: unknown;
      /**
       * How much of the work is done: 0 to 99.
       */
      percent: number;
      type: 'generating';
    }
  | {
      /**
       * Its id and names.
       */
      board: BoardInfo;
      /**
       * The `id` of the `generate`.
       */
      id?: unknown;
      type: 'generated';
    }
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
      /**
       * The player's token.
       */
      token?: string | null;
      type: 'hello';
    }
  | {
      /**
       * The match's id.
       */
      match: string;
      /**
       * One of the player's seats, or none to watch as a spectator.
       */
      seat?: number | null;
      /**
       * The first frame has all events after this seq. -1 includes the opening's.
       */
      since?: number | null;
      type: 'watch';
    }
  | {
      /**
       * The match's id.
       */
      match: string;
      /**
       * As in the watch.
       */
      seat?: number | null;
      type: 'unwatch';
    }
  | {
      /**
       * The id of the ask that this answers.
       */
      ask: number;
      /**
       * In the game's own shape.
       */
      command: unknown;
      /**
       * If given, it comes back in the `ack` or `error`.
       */
      id?: unknown;
      /**
       * The match's id.
       */
      match: string;
      /**
       * One of the sender's seats.
       */
      seat: number;
      type: 'act';
    }
  | {
      /**
       * If given, it comes back in the `ack` or `error`.
       */
      id?: unknown;
      /**
       * The match's id.
       */
      match: string;
      /**
       * One of the sender's seats.
       */
      seat: number;
      type: 'resign';
    }
  | {
      /**
       * If given, it comes back in the `ack` or `error`.
       */
      id?: unknown;
      /**
       * The match's id.
       */
      match: string;
      /**
       * One of the sender's seats.
       */
      seat: number;
      type: 'return';
    }
  | {
      /**
       * If given, it comes back in the `ack` or `error`.
       */
      id?: unknown;
      /**
       * The match's id.
       */
      match: string;
      /**
       * In the game's own shape. They replace all that the seat has, and null cancels them.
       */
      orders: unknown;
      /**
       * One of the sender's seats.
       */
      seat: number;
      type: 'orders';
    }
  | {
      /**
       * The match's id.
       */
      match: string;
      type: 'enter';
    }
  | {
      /**
       * The match's id.
       */
      match: string;
      type: 'exit';
    }
  | {
      /**
       * The match's id, or null once they look away.
       */
      match: string | null;
      type: 'looking';
    }
  | {
      /**
       * The game's id.
       */
      game: string;
      /**
       * If given, it comes back in `generating`, `generated` or `error`.
       */
      id?: unknown;
      /**
       * With the size, it decides the board.
       */
      seed: number;
      /**
       * Medium, if it is left out.
       */
      size: BoardSize & string;
      type: 'generate';
    }
  | {
      type: 'stop_generating';
    }
  | {
      type: 'ping';
    };
export type SeatSpec = string;
/**
 * Who meets whom.
 */
export type TournamentFormat = 'round_robin' | 'swiss' | 'knockout';
/**
 * Names of accounts, and `bot:NAME` for each entrant that is one of the game's bots on the server.
 */
export type Roster = string[] | string;
/**
 * A tournament's stage.
 */
export type TournamentStatus = 'open' | 'playing' | 'paused' | 'finished' | 'cancelled';
/**
 * What has become of a ticket.
 */
export type QuickStatus =
  | {
      /**
       * It has waited long enough for `accept_bots` to count.
       */
      bots_offered: boolean;
      /**
       * How long to wait before asking again.
       */
      poll_ms: number;
      status: 'waiting';
      /**
       * How long it has waited.
       */
      waited_ms: number;
    }
  | {
      /**
       * The match's id.
       */
      match: string;
      /**
       * The sender's seat.
       */
      seat: number;
      status: 'matched';
    }
  | {
      status: 'cancelled';
    };
/**
 * What a match's creator can do to its seats before the start. `holder` must be the player who is
 * in that seat, or null for none, so that nobody is removed who sat down unseen. With `count`, the
 * match must have that many seats, so that a change that is sent twice is made once.
 */
export type SeatChange =
  | {
      /**
       * If given, the match must have this many seats.
       */
      count?: number | null;
      /**
       * Who sits there.
       */
      seat: SeatSpec;
      type: 'add';
    }
  | {
      /**
       * If given, the match must have this many seats.
       */
      count?: number | null;
      /**
       * The player in that seat, or null for none.
       */
      holder: string | null;
      /**
       * The seat to replace.
       */
      seat: number;
      /**
       * Who sits there instead.
       */
      to: SeatSpec;
      type: 'set';
    }
  | {
      /**
       * The bot's player id.
       */
      bot: string;
      /**
       * If given, the match must have this many seats.
       */
      count?: number | null;
      /**
       * The seat to keep.
       */
      seat: number;
      type: 'invite';
    }
  | {
      /**
       * If given, the match must have this many seats.
       */
      count?: number | null;
      /**
       * The player in that seat, or null for none.
       */
      holder: string | null;
      /**
       * The seat to remove.
       */
      seat: number;
      type: 'remove';
    };

export interface Definitions {
  Ack?: Ack;
  AlertLanguage?: AlertLanguage;
  AlertsInfo?: AlertsInfo;
  AnswerBody?: AnswerBody;
  ApiError?: ApiError;
  Ask?: Ask;
  BoardCheck?: BoardCheck;
  BoardInfo?: BoardInfo;
  BoardList?: BoardList;
  BoardOrigin?: BoardOrigin;
  BoardRemark?: BoardRemark;
  BoardSize?: BoardSize;
  BoardSource?: BoardSource;
  BoardTrial?: BoardTrial;
  BoardVerdict?: BoardVerdict;
  BotList?: BotList;
  Chat?: Chat;
  ChatLine?: ChatLine;
  Clock?: Clock;
  Code?: Code;
  Consent?: Consent;
  Credentials?: Credentials;
  Deletion?: Deletion;
  Delivery?: Delivery;
  Done?: Done;
  EntrantStatus?: EntrantStatus;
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
  Leader?: Leader;
  Leaderboard?: Leaderboard;
  MatchList?: MatchList;
  MatchResult?: MatchResult;
  MatchTournament?: MatchTournament;
  Move?: Move;
  MoveCause?: MoveCause;
  NewBoard?: NewBoard;
  NewBot?: NewBot;
  NewChatLine?: NewChatLine;
  NewMatch?: NewMatch;
  NewPlayer?: NewPlayer;
  NewPush?: NewPush;
  NewTournament?: NewTournament;
  NewWebhook?: NewWebhook;
  OptionLimits?: OptionLimits;
  OrdersBody?: OrdersBody;
  OwnTournament?: OwnTournament;
  OwnedBot?: OwnedBot;
  OwnedBots?: OwnedBots;
  PasswordChange?: PasswordChange;
  PauseBody?: PauseBody;
  PlayOn?: PlayOn;
  PlayOnSeats?: PlayOnSeats;
  PlayedWith?: PlayedWith;
  PlayedWithList?: PlayedWithList;
  Player?: Player;
  PlayerList?: PlayerList;
  Practice?: Practice;
  Profile?: Profile;
  QuickCancel?: QuickCancel;
  QuickRequest?: QuickRequest;
  QuickStatus?: QuickStatus;
  Rating?: Rating;
  RatingChange?: RatingChange;
  Recalled?: Recalled;
  RemoveEntrant?: RemoveEntrant;
  ReplayTable?: ReplayTable;
  Room?: Room;
  Roster?: Roster;
  RosterBody?: RosterBody;
  RunningClock?: RunningClock;
  SavedBoard?: SavedBoard;
  SavedBoards?: SavedBoards;
  SeatBody?: SeatBody;
  SeatChange?: SeatChange;
  SeatInfo?: SeatInfo;
  SeatSpec?: SeatSpec;
  SeatWins?: SeatWins;
  ServerInfo?: ServerInfo;
  Standing?: Standing;
  Status?: Status;
  Summary?: Summary;
  TableResult?: TableResult;
  TakebackBody?: TakebackBody;
  TermsChange?: TermsChange;
  ToClient?: ToClient;
  Tournament?: Tournament;
  TournamentFormat?: TournamentFormat;
  TournamentList?: TournamentList;
  TournamentStatus?: TournamentStatus;
  TournamentTable?: TournamentTable;
  TrialLength?: TrialLength;
  TrialReport?: TrialReport;
  Webhook?: Webhook;
  Webhooks?: Webhooks;
}
/**
 * What was asked for is durable.
 */
export interface Ack {
  /**
   * The entry that it made, or else the match's latest.
   */
  seq: number;
}
/**
 * The reply to `GET /alerts`.
 */
export interface AlertsInfo {
  /**
   * The server's VAPID public key, in base64url. It is null if the host has turned alerts off.
   */
  push_key: string | null;
}
/**
 * The body of `POST /matches/ID/commands`.
 */
export interface AnswerBody {
  /**
   * The id of the ask that this answers.
   */
  ask: number;
  /**
   * In the game's own shape.
   */
  command: unknown;
  /**
   * One of the sender's seats.
   */
  seat: number;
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
/**
 * The body of `POST /games/ID/board-checks`.
 */
export interface BoardCheck {
  /**
   * Whether the reply is to have the `document`.
   */
  document: boolean;
  /**
   * The board's TOML.
   */
  source: string;
}
/**
 * A board or map that a game is played on.
 */
export interface BoardInfo {
  /**
   * The name in requests. A board that is not in the game's list has `sha256:` and the hash of
   * its text, in hex, or `saved:` and a key if a player has saved it.
   */
  id: string;
  /**
   * The name for people.
   */
  name: string;
  /**
   * What the server made it from, if it is a board from a seed.
   */
  origin?: BoardOrigin | null;
  /**
   * It is part of the server's program. Only such a board can be rated.
   */
  shipped: boolean;
  /**
   * The name in other languages, by tag, such as `zh`.
   */
  translations: {
    [k: string]: string;
  };
}
/**
 * What a socket's `generate` needs to make a board again.
 */
export interface BoardOrigin {
  /**
   * The board's seed, which has nothing to do with a match's dice.
   */
  seed: number;
  /**
   * The size that was asked for.
   */
  size: BoardSize;
}
/**
 * The reply to `GET /games/ID/boards`.
 */
export interface BoardList {
  /**
   * The default first. It is empty for a game that has no choice of boards.
   */
  boards: BoardInfo[];
}
/**
 * A mistake or a warning.
 */
export interface BoardRemark {
  /**
   * A stable name for the cause, for translations.
   */
  key?: string | null;
  /**
   * Lines count from 1.
   */
  line: number;
  /**
   * The cause, in English.
   */
  message: string;
  /**
   * `min` and `max`, if a figure, a length or a count is outside those. A text that is
   * too long or empty also has its `length`.
   */
  params?: {
    [k: string]: number;
  };
  /**
   * The key or table that it is about, such as `squares.3.price`. Empty for the whole file.
   */
  path: string;
}
/**
 * The reply to `GET /games/ID/boards/BOARD/source`.
 */
export interface BoardSource {
  /**
   * What it is called.
   */
  board: BoardInfo;
  /**
   * Its TOML.
   */
  source: string;
  /**
   * The hash of that, in hex.
   */
  source_sha256: string;
}
/**
 * The body of `POST /games/ID/board-trials`.
 */
export interface BoardTrial {
  /**
   * The most games to play. Fewer are played if the time allowed runs out.
   */
  games: number;
  /**
   * How many bots play each game.
   */
  seats: number;
  /**
   * The board's TOML.
   */
  source: string;
}
/**
 * What the server makes of a board's text.
 */
export interface BoardVerdict {
  /**
   * The file's tables as JSON, in their standard spelling and without `game`. It is left out if
   * they do not have the format's shape.
   */
  document?: unknown;
  /**
   * By square, the share of throws that end there, for a game that has such odds.
   */
  landing_odds?: number[] | null;
  /**
   * In the file's order. The board can be saved and played if there are none.
   */
  mistakes: BoardRemark[];
  /**
   * What is unwise, but can be played.
   */
  warnings: BoardRemark[];
}
/**
 * The outside bots that are connected and take invitations to a game.
 */
export interface BotList {
  /**
   * Those that have been connected longest come first.
   */
  bots: Player[];
}
/**
 * A guest or an account, be it a person or an outside bot.
 */
export interface Player {
  /**
   * It is an account, and not a guest.
   */
  account?: boolean;
  /**
   * It registered as a program.
   */
  bot?: boolean;
  /**
   * Public, unlike the token.
   */
  id: string;
  /**
   * Unique among accounts. A guest may have any.
   */
  name: string;
  /**
   * Only in the reply that registers the player or signs them in.
   */
  token?: string | null;
}
/**
 * Lines of a match's chat.
 */
export interface Chat {
  /**
   * Oldest first.
   */
  lines: ChatLine[];
  /**
   * The match's id.
   */
  match: string;
  /**
   * The ids of lines that have been removed, which are no longer to be shown.
   */
  removed?: number[];
}
/**
 * Something that was said at a match.
 */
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
  /**
   * The author.
   */
  player: string;
  /**
   * The author had no seat. Players are sent such lines only once the match is over.
   */
  spectator: boolean;
  /**
   * Plain text, never markup.
   */
  text: string;
}
/**
 * A seat has `ask_seconds` for each ask, and then draws on its bank, which lasts the match.
 */
export interface Clock {
  /**
   * From 1 second to 30 days.
   */
  ask_seconds: number;
  /**
   * From 0 to 30 days.
   */
  bank_seconds: number;
}
/**
 * The body of `POST /accounts` and of `POST /sessions`.
 */
export interface Credentials {
  /**
   * 1 to 40 characters. Case, spacing and punctuation do not tell two accounts apart.
   */
  name: string;
  /**
   * 8 to 200 characters.
   */
  password: string;
}
/**
 * The body of `POST /players/me/delete`.
 */
export interface Deletion {
  /**
   * The account's password. A guest has none.
   */
  password?: string | null;
}
/**
 * An attempt to send a message.
 */
export interface Delivery {
  /**
   * In milliseconds since 1970.
   */
  at: number;
  /**
   * Whether the receiver took it.
   */
  ok: boolean;
  /**
   * The receiver's HTTP status. It is null if no public address answered in time.
   */
  status: number | null;
}
/**
 * What was asked for is durable, and there is no more to say.
 */
export interface Done {}
/**
 * The body of every failure under `/api`.
 */
export interface ErrorBody {
  /**
   * What went wrong.
   */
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
  /**
   * The match's id.
   */
  match: string;
  /**
   * The viewer's own moves since then, and any seat's resignation or move by the server.
   */
  moves?: Move[];
  /**
   * The standing orders that the viewer's seat has in force, in the game's own shape.
   */
  orders?: unknown;
  /**
   * By everyone's consent no clock or bot runs, and commands are refused.
   */
  paused?: boolean;
  /**
   * The position or the dice were set by the match's creator.
   */
  practice?: boolean;
  /**
   * The standings, once the match is finished.
   */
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
  /**
   * The match's stage.
   */
  status: Status;
  /**
   * It was abandoned because its journal reached the limit of entries.
   */
  too_long?: boolean;
  /**
   * Whole every time. Null if the match has not started or has failed, or with `view_failed`.
   */
  view: unknown;
  /**
   * The game could not make this viewer's view. The match goes on, and the rest of the frame holds.
   */
  view_failed?: boolean;
  /**
   * The seats with an ask that is not optional.
   */
  waiting: number[];
}
/**
 * The time that a seat has left, when the frame was made.
 */
export interface RunningClock {
  /**
   * What is left in the bank, which runs once `remaining_ms` is 0.
   */
  bank_ms: number;
  /**
   * What is left of this ask's time.
   */
  remaining_ms: number;
  /**
   * The seat that is awaited.
   */
  seat: number;
}
/**
 * Who caused some of a frame's events.
 */
export interface Move {
  /**
   * Who made it.
   */
  cause: MoveCause;
  /**
   * How many of the frame's events came before it.
   */
  from: number;
  /**
   * The seat that it was made for.
   */
  seat: number;
  /**
   * The same, with its own events added. It may have none.
   */
  to: number;
}
/**
 * The final standings.
 */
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
  /**
   * Its player, or whoever it is kept for, is an account.
   */
  account?: boolean;
  /**
   * The name of the server bot that holds it.
   */
  bot: string | null;
  /**
   * The only player who may take this open seat.
   */
  kept_for: string | null;
  /**
   * The name to show.
   */
  name: string | null;
  /**
   * The seat has resigned or been eliminated.
   */
  out: boolean;
  /**
   * Its player, or whoever it is kept for, registered as a program.
   */
  outside_bot: boolean;
  /**
   * The player who holds it.
   */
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
/**
 * A page of a match's history.
 */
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
/**
 * One of a player's seats.
 */
export interface HeldSeat {
  /**
   * The match's id.
   */
  match: string;
  /**
   * The seat's number.
   */
  seat: number;
}
/**
 * A request to an outside bot to take a seat.
 */
export interface Invitation {
  /**
   * The name of the match's creator.
   */
  by: string;
  /**
   * The game's id.
   */
  game: string;
  /**
   * The match's id.
   */
  match: string;
  /**
   * The seat that is kept for it.
   */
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
  /**
   * As in a summary.
   */
  host: string;
  /**
   * The match's id.
   */
  match: string;
  /**
   * The match that follows this one, once somebody has asked for it.
   */
  rematch: string | null;
  /**
   * The players whom the host has removed, and who may not join again.
   */
  removed?: string[];
  /**
   * How many other sockets have entered the room.
   */
  spectators: number;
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
/**
 * The reply to `GET /games`.
 */
export interface GameList {
  /**
   * One for each id.
   */
  games: GameInfo[];
}
/**
 * The body of `POST /matches/ID/join`.
 */
export interface JoinBody {
  /**
   * The join code, if the match has one.
   */
  code?: string | null;
}
/**
 * The reply to a join.
 */
export interface Joined {
  /**
   * The same one again if the player was already seated.
   */
  seat: number;
}
/**
 * A line of a leaderboard.
 */
export interface Leader {
  /**
   * Its `bot` marks a program.
   */
  player: Player;
  /**
   * At the leaderboard's game.
   */
  rating: Rating;
}
/**
 * An account's strength at one game.
 */
export interface Rating {
  /**
   * The standard deviation of `rating`. It starts at 500, and shrinks with each match.
   */
  deviation: number;
  /**
   * The game's id.
   */
  game: string;
  /**
   * How many rated matches it rests on.
   */
  matches: number;
  /**
   * It rests on fewer than 5 matches.
   */
  provisional: boolean;
  /**
   * It starts at 1500.
   */
  rating: number;
  /**
   * In how many of them the player ranked first, alone.
   */
  wins: number;
}
/**
 * The reply to `GET /games/ID/leaderboard`.
 */
export interface Leaderboard {
  /**
   * The best 100, best first. Provisional ratings come after all others.
   */
  leaders: Leader[];
}
/**
 * A page of matches.
 */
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
  /**
   * The board as it was when the match was created, if the game has a choice of them.
   */
  board: BoardInfo | null;
  /**
   * How long a server bot waits before it acts.
   */
  bot_pace_ms: number;
  /**
   * Null if it is untimed.
   */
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
  /**
   * The game's id.
   */
  game: string;
  /**
   * The player who may change its seats, start it and cancel it: its creator, until they leave.
   */
  host: string;
  /**
   * It cannot be guessed, so it serves as the invitation.
   */
  id: string;
  /**
   * Whether `GET /matches` shows it.
   */
  listed: boolean;
  /**
   * Whether joining needs a code.
   */
  needs_code: boolean;
  /**
   * The game's options, with the defaults written out.
   */
  options: unknown;
  /**
   * By everyone's consent no clock or bot runs.
   */
  paused: boolean;
  /**
   * It starts from the position after this entry of another match. `practice` is then true.
   */
  played_on_from?: number | null;
  /**
   * The position or the dice were set by its creator.
   */
  practice: boolean;
  /**
   * Its result counts for ratings.
   */
  rated: boolean;
  /**
   * Once a rated match is finished, one for each seat whose account still exists.
   */
  rating_changes: RatingChange[];
  /**
   * The match that follows this one, once somebody has asked for it.
   */
  rematch: string | null;
  /**
   * The standings, once it is finished.
   */
  result: MatchResult | null;
  /**
   * Who sits where.
   */
  seats: SeatInfo[];
  /**
   * The SHA-256 of the seed's 32 bytes, in hex.
   */
  seed_sha256: string;
  /**
   * How many entries the journal has.
   */
  seq: number;
  /**
   * As in a game's description. If that has another, the game's file has since been edited, or the
   * match is on another board.
   */
  source_sha256?: string | null;
  /**
   * Milliseconds since 1970, once it has started. An abandoned match without it was cancelled or
   * never filled.
   */
  started_at?: number | null;
  /**
   * The match's stage.
   */
  status: Status;
  /**
   * It was abandoned because its journal reached the limit of entries.
   */
  too_long?: boolean;
  /**
   * The tournament in which it is played.
   */
  tournament?: MatchTournament | null;
  /**
   * The seats with an ask that is not optional.
   */
  waiting: number[];
}
/**
 * What a rated match did to one seat's rating.
 */
export interface RatingChange {
  /**
   * The rating just after it.
   */
  after: number;
  /**
   * The rating just before the match's end.
   */
  before: number;
  /**
   * The seat's number.
   */
  seat: number;
}
/**
 * The tournament in which a match is played.
 */
export interface MatchTournament {
  /**
   * The tournament's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The match's round.
   */
  round: number;
}
/**
 * The body of `POST /games/ID/boards`.
 */
export interface NewBoard {
  /**
   * The id of one of the player's own boards. This one takes its place, and keeps that id.
   */
  replaces?: string | null;
  /**
   * The `source_sha256` of that board when the edit began. If it has been given another text
   * since, other than this one, it is not replaced.
   */
  replaces_sha256?: string | null;
  /**
   * The board's TOML.
   */
  source: string;
}
/**
 * The body of `POST /players/me/bots`.
 */
export interface NewBot {
  /**
   * Unique among all accounts, as a person's is.
   */
  name: string;
}
/**
 * The body of `POST /matches/ID/chat`.
 */
export interface NewChatLine {
  /**
   * 1 to 500 characters, with no control characters.
   */
  text: string;
}
/**
 * The body of `POST /matches`.
 */
export interface NewMatch {
  /**
   * The id of one of the game's boards. If it is left out, the first.
   */
  board?: string | null;
  /**
   * How long a server bot waits before it acts; 600 if left out.
   */
  bot_pace_ms?: number | null;
  /**
   * Null is untimed. If it is left out, one person among bots is untimed and others are timed.
   */
  clock?: Clock | null;
  /**
   * The game's id.
   */
  game: string;
  /**
   * If set, only those who give it may join. Letter case, width and spacing do not count.
   */
  join_code?: string | null;
  /**
   * Whether `GET /matches` shows it.
   */
  listed?: boolean;
  /**
   * In the game's own shape. Those left out have their defaults.
   */
  options?: unknown;
  /**
   * A set position and set dice. Every viewer is told.
   */
  practice?: Practice | null;
  /**
   * Whether it counts for ratings. That needs a different account in each seat, a clock, a
   * shipped board and the default options.
   */
  rated?: boolean;
  /**
   * Who sits where. The match starts when no seat is open.
   */
  seats: SeatSpec[];
}
/**
 * Where a practice match starts.
 */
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
/**
 * The body that registers or renames a guest.
 */
export interface NewPlayer {
  /**
   * A program, which people can invite while it is connected. Renaming ignores this.
   */
  bot?: boolean;
  /**
   * 1 to 40 characters. It need not be unique.
   */
  name: string;
}
/**
 * The body of `POST /players/me/push`: a browser's push subscription. It ends with the token.
 */
export interface NewPush {
  /**
   * The browser's authentication secret, in base64url.
   */
  auth: string;
  /**
   * Where the browser's push service takes its messages.
   */
  endpoint: string;
  /**
   * English, if it is left out.
   */
  language: AlertLanguage & string;
  /**
   * The browser's public key, in base64url.
   */
  p256dh: string;
  /**
   * The address of the front page, for a server that has no `public_url`.
   */
  page_url?: string | null;
}
/**
 * The body of `POST /tournaments`.
 */
export interface NewTournament {
  /**
   * As in a new match.
   */
  board?: string | null;
  /**
   * As in a new match.
   */
  bot_pace_ms?: number | null;
  /**
   * The wait between rounds; none if left out.
   */
  break_seconds?: number | null;
  /**
   * Null is untimed. If it is left out, 60 seconds an ask and a bank of 300.
   */
  clock?: Clock | null;
  /**
   * Who meets whom.
   */
  format: TournamentFormat;
  /**
   * The game's id.
   */
  game: string;
  /**
   * How many games each table plays, with the seats rotated; 1 if left out.
   */
  games?: number | null;
  /**
   * 1 to 80 characters.
   */
  name: string;
  /**
   * As in a new match.
   */
  options?: unknown;
  /**
   * Whether its matches count for ratings. Only accounts can then enter.
   */
  rated?: boolean;
  /**
   * Who is invited.
   */
  roster?: Roster | null;
  /**
   * Whether those who are not on the roster are refused.
   */
  roster_only?: boolean;
  /**
   * Only for Swiss. If it is left out, enough to leave one entrant who has won them all.
   */
  rounds?: number | null;
  /**
   * The time for an entrant's first move at a table, after which they forfeit. If it is left
   * out, it follows from the clock.
   */
  show_up_seconds?: number | null;
  /**
   * The seats at a table. If it is left out, the fewest that the game allows, and at least 2.
   */
  table_size?: number | null;
}
/**
 * The body of `POST /players/me/webhooks`. With neither `match` nor `tournament`, the webhook gets
 * the player's own alerts. It replaces any that the player has for the same thing.
 */
export interface NewWebhook {
  /**
   * English, if it is left out.
   */
  language: AlertLanguage & string;
  /**
   * A match in which the player has a seat, or which they host.
   */
  match?: string | null;
  /**
   * The address of the front page, for the links of a server that has no `public_url`.
   */
  page_url?: string | null;
  /**
   * A tournament that the player organises.
   */
  tournament?: string | null;
  /**
   * A public HTTPS address. No reply ever repeats it.
   */
  url: string;
}
/**
 * The reply to `GET /games/ID/limits`.
 */
export interface OptionLimits {
  /**
   * By option, for those that these seats and this board hold below the schema's `maximum`.
   */
  maximum: {
    [k: string]: number;
  };
}
/**
 * The body of `POST /matches/ID/orders`.
 */
export interface OrdersBody {
  /**
   * In the game's own shape. They replace all that the seat has, and null cancels them.
   */
  orders: unknown;
  /**
   * One of the sender's seats.
   */
  seat: number;
}
/**
 * A tournament that the player organises, has entered or is invited to.
 */
export interface OwnTournament {
  /**
   * The board, if the game has a choice of them.
   */
  board: BoardInfo | null;
  /**
   * The wait between rounds.
   */
  break_seconds: number;
  /**
   * Null if it is untimed.
   */
  clock: Clock | null;
  /**
   * Milliseconds since 1970.
   */
  created_at: number;
  /**
   * Null if the player only organises it.
   */
  entry: EntrantStatus | null;
  /**
   * Who meets whom.
   */
  format: TournamentFormat;
  /**
   * The game's id.
   */
  game: string;
  /**
   * How many games each table plays.
   */
  games: number;
  /**
   * It cannot be guessed, so it serves as the invitation.
   */
  id: string;
  /**
   * As its organiser gave it.
   */
  name: string;
  /**
   * The game's options, with the defaults written out.
   */
  options: unknown;
  /**
   * Who made it. They are an entrant only if they have joined.
   */
  organiser: Player;
  /**
   * Whether its matches count for ratings.
   */
  rated: boolean;
  /**
   * Whether those who are not on the roster are refused.
   */
  roster_only: boolean;
  /**
   * The latest round that has been paired, or 0.
   */
  round: number;
  /**
   * The time for an entrant's first move at a table.
   */
  show_up_seconds: number;
  /**
   * Its stage.
   */
  status: TournamentStatus;
  /**
   * The most seats at a table.
   */
  table_size: number;
}
/**
 * A bot account, as its owner sees it.
 */
export interface OwnedBot {
  /**
   * Its player id.
   */
  id: string;
  /**
   * Unique among all accounts.
   */
  name: string;
  /**
   * Only in the reply that issues it.
   */
  token?: string | null;
  /**
   * When its token was issued, in milliseconds since 1970. Null once that is revoked.
   */
  token_issued_at: number | null;
}
/**
 * The reply to `GET /players/me/bots`.
 */
export interface OwnedBots {
  /**
   * Oldest first.
   */
  bots: OwnedBot[];
  /**
   * How many an account may own.
   */
  limit: number;
}
/**
 * The body of `POST /players/me/password`.
 */
export interface PasswordChange {
  /**
   * 8 to 200 characters.
   */
  new_password: string;
  /**
   * The present one.
   */
  password: string;
}
/**
 * The body of `POST /matches/ID/pause`.
 */
export interface PauseBody {
  /**
   * True asks for a pause or agrees to one. False withdraws, declines or resumes, for everyone.
   */
  paused: boolean;
}
/**
 * The body of `POST /matches/ID/play-on`. The game, board and options are those of that match.
 */
export interface PlayOn {
  /**
   * As in a new match.
   */
  bot_pace_ms?: number | null;
  /**
   * As in a new match.
   */
  clock?: Clock | null;
  /**
   * The new match starts from the position after this entry; 0 is the opening.
   */
  entry: number;
  /**
   * As in a new match.
   */
  join_code?: string | null;
  /**
   * As in a new match.
   */
  listed?: boolean;
  /**
   * One for each seat of that match. A seat that is out there is `"open"` or a bot, and nobody
   * is awaited in it.
   */
  seats: SeatSpec[];
}
/**
 * The reply to `GET /matches/ID/play-on`.
 */
export interface PlayOnSeats {
  /**
   * The seats that have resigned or been eliminated by that entry.
   */
  out: number[];
}
/**
 * A person with an account who has sat in one of the sender's recent matches.
 */
export interface PlayedWith {
  /**
   * When the last of them started, in milliseconds since 1970.
   */
  last_at: number;
  /**
   * How many of those matches they sat in.
   */
  matches: number;
  /**
   * Who it is.
   */
  player: Player;
}
/**
 * The reply to `GET /players/me/played-with`.
 */
export interface PlayedWithList {
  /**
   * Those of the newest matches come first.
   */
  people: PlayedWith[];
}
/**
 * The reply to `GET /matches/ID/declined`.
 */
export interface PlayerList {
  /**
   * In the order of their names.
   */
  players: Player[];
}
/**
 * The reply to `GET /players/ID`: what anyone may know about a player.
 */
export interface Profile {
  /**
   * The bot accounts that this account owns.
   */
  bots: Player[];
  /**
   * When they first came, in milliseconds since 1970.
   */
  created_at: number;
  /**
   * The account that owns this bot account.
   */
  owner: Player | null;
  /**
   * Who it is.
   */
  player: Player;
  /**
   * One for each game at which they have finished a rated match.
   */
  ratings: Rating[];
}
/**
 * The body of `POST /quick/cancel`.
 */
export interface QuickCancel {
  /**
   * As in the wait.
   */
  ticket: string;
}
/**
 * The body of `POST /quick`, which is sent again and again until the wait is over.
 */
export interface QuickRequest {
  /**
   * Once they are offered, server bots fill the empty seats. Such a match is not rated.
   */
  accept_bots?: boolean;
  /**
   * The game's id.
   */
  game: string;
  /**
   * Do not be matched with outside bots.
   */
  people_only?: boolean;
  /**
   * Wait for a rated match, which needs an account.
   */
  rated?: boolean;
  /**
   * How many are to play; the game's fewest, and at least 2, if left out.
   */
  seats?: number | null;
  /**
   * 1 to 64 characters that the sender makes up for this wait. A ticket gives one match at most.
   */
  ticket: string;
}
/**
 * The reply to `POST /sessions/recall`.
 */
export interface Recalled {
  /**
   * With its token. Null if the browser's cookie holds none that works.
   */
  player: Player | null;
}
/**
 * The body of `POST /tournaments/ID/remove`.
 */
export interface RemoveEntrant {
  /**
   * The id of a `player` in the standings or among the invited.
   */
  player: string;
}
/**
 * The body of `POST /tournaments/ID/replay`.
 */
export interface ReplayTable {
  /**
   * The table's `game`; 1 if left out.
   */
  game?: number | null;
  /**
   * If given, the table must still have this match, so that a request sent twice replays once.
   */
  match?: string | null;
  /**
   * The table's `number`.
   */
  number: number;
  /**
   * The table's `round`.
   */
  round: number;
}
/**
 * The body of `POST /tournaments/ID/roster`.
 */
export interface RosterBody {
  /**
   * Who is added.
   */
  roster: Roster;
}
/**
 * A board that a player has saved.
 */
export interface SavedBoard {
  /**
   * The id of its game.
   */
  game: string;
  /**
   * The name in requests. A board that is not in the game's list has `sha256:` and the hash of
   * its text, in hex, or `saved:` and a key if a player has saved it.
   */
  id: string;
  /**
   * The name for people.
   */
  name: string;
  /**
   * What the server made it from, if it is a board from a seed.
   */
  origin?: BoardOrigin | null;
  /**
   * In milliseconds since 1970.
   */
  saved_at: number;
  /**
   * It is part of the server's program. Only such a board can be rated.
   */
  shipped: boolean;
  /**
   * The hash of its text, in hex.
   */
  source_sha256: string;
  /**
   * The name in other languages, by tag, such as `zh`.
   */
  translations: {
    [k: string]: string;
  };
}
/**
 * The reply to `GET /players/me/boards`.
 */
export interface SavedBoards {
  /**
   * The latest first.
   */
  boards: SavedBoard[];
}
/**
 * The body of a resignation or a return.
 */
export interface SeatBody {
  /**
   * One of the sender's seats.
   */
  seat: number;
}
/**
 * How one seat fared in the games that were not drawn.
 */
export interface SeatWins {
  /**
   * Its share is too far from an even one to be chance, allowing for the number of seats.
   */
  beyond_chance: boolean;
  /**
   * The upper end.
   */
  high: number;
  /**
   * The lower end of the 95% Wilson interval of its share.
   */
  low: number;
  /**
   * The games that it won alone.
   */
  wins: number;
}
/**
 * The reply to `GET /server`.
 */
export interface ServerInfo {
  /**
   * The server's address on its local network, if it listens there.
   */
  local_url: string | null;
  /**
   * The address for invitations, if the host gave one. It ends with a slash.
   */
  public_url: string | null;
  /**
   * Whether new guests and accounts can be made.
   */
  sign_up: boolean;
  /**
   * The release of Rondel.
   */
  version: string;
}
/**
 * A line of the standings.
 */
export interface Standing {
  /**
   * A tie-break: its opponents' points.
   */
  buchholz: number;
  /**
   * The rounds in which it had no table.
   */
  byes: number;
  /**
   * Those that it drew.
   */
  draws: number;
  /**
   * The number by which tables name it. It is fixed from the start, and 0 is the first seed.
   */
  entrant: number;
  /**
   * Those that it lost by not turning up, or by staying away.
   */
  forfeits: number;
  /**
   * A tie-break: its points against those who have as many.
   */
  head_to_head: number;
  /**
   * Those that it lost, forfeits included.
   */
  losses: number;
  /**
   * In a knockout, the round in which it went out.
   */
  out_in?: number | null;
  /**
   * Its games that have a result.
   */
  played: number;
  /**
   * For a server bot, a made-up player whose id means nothing outside this tournament.
   */
  player: Player;
  /**
   * For each game, the share of the table that it beat, with a tie as half.
   */
  points: number;
  /**
   * From 1. Those whom no tie-break parts share a rank.
   */
  rank: number;
  /**
   * The name of the server bot that it is.
   */
  server_bot?: string | null;
  /**
   * A tie-break: its opponents' points, weighted by its results against them.
   */
  sonneborn_berger: number;
  /**
   * Whether it is still paired.
   */
  status: EntrantStatus;
  /**
   * Those that it won.
   */
  wins: number;
}
/**
 * What a table counts as.
 */
export interface TableResult {
  /**
   * By seat.
   */
  points: number[];
  /**
   * By seat, from 1. Ties share a rank, and null is a forfeit.
   */
  ranks: (number | null)[];
  /**
   * Its match was abandoned or failed, so those who were still playing have drawn.
   */
  unfinished?: boolean;
}
/**
 * The body of `POST /matches/ID/takeback`.
 */
export interface TakebackBody {
  /**
   * One of the sender's seats.
   */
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
/**
 * The body of `POST /matches/ID/terms`. What is left out stays as it is.
 */
export interface TermsChange {
  /**
   * The id of one of the game's boards.
   */
  board?: string | null;
  /**
   * Null is untimed.
   */
  clock?: Clock | null;
  /**
   * A game's id. Another game has its first board and its default options, unless they are given.
   */
  game?: string | null;
  /**
   * As in a new match: they replace all the options.
   */
  options?: unknown;
}
/**
 * What anyone may know about a tournament.
 */
export interface Tournament {
  /**
   * The board, if the game has a choice of them.
   */
  board: BoardInfo | null;
  /**
   * The wait between rounds.
   */
  break_seconds: number;
  /**
   * Null if it is untimed.
   */
  clock: Clock | null;
  /**
   * Milliseconds since 1970.
   */
  created_at: number;
  /**
   * Who meets whom.
   */
  format: TournamentFormat;
  /**
   * The game's id.
   */
  game: string;
  /**
   * How many games each table plays.
   */
  games: number;
  /**
   * It cannot be guessed, so it serves as the invitation.
   */
  id: string;
  /**
   * Those on the roster who have not joined.
   */
  invited: Player[];
  /**
   * As its organiser gave it.
   */
  name: string;
  /**
   * In a break, when the next round starts, in milliseconds since 1970.
   */
  next_round_at: number | null;
  /**
   * The game's options, with the defaults written out.
   */
  options: unknown;
  /**
   * Who made it. They are an entrant only if they have joined.
   */
  organiser: Player;
  /**
   * Whether its matches count for ratings.
   */
  rated: boolean;
  /**
   * It rises with each change. `?after=REVISION` waits for the next.
   */
  revision: number;
  /**
   * Whether those who are not on the roster are refused.
   */
  roster_only: boolean;
  /**
   * The latest round that has been paired, or 0.
   */
  round: number;
  /**
   * How many rounds it will have, as things stand.
   */
  rounds: number;
  /**
   * The time for an entrant's first move at a table.
   */
  show_up_seconds: number;
  /**
   * Every entrant, best first. Before the start they are in the order of joining.
   */
  standings: Standing[];
  /**
   * Its stage.
   */
  status: TournamentStatus;
  /**
   * The most seats at a table.
   */
  table_size: number;
  /**
   * Those of the round that was asked for. Otherwise those of the latest round and any that are
   * being played again, or in a knockout all.
   */
  tables: TournamentTable[];
}
/**
 * One game of a pairing, or a bye.
 */
export interface TournamentTable {
  /**
   * The `entrant` in each seat. A bye has one.
   */
  entrants: number[];
  /**
   * Which of the pairing's games it is. In a knockout, one above `games` decides a draw.
   */
  game: number;
  /**
   * Null for a bye, for a game that is yet to start, and for a forfeit that needed no match.
   */
  match: string | null;
  /**
   * Its number within the round.
   */
  number: number;
  /**
   * Null while it is being played.
   */
  result: TableResult | null;
  /**
   * Its round.
   */
  round: number;
}
/**
 * The reply to `GET /players/me/tournaments`.
 */
export interface TournamentList {
  /**
   * The `before` that gives the next page.
   */
  next: number | null;
  /**
   * Newest first.
   */
  tournaments: OwnTournament[];
}
/**
 * How long games lasted.
 */
export interface TrialLength {
  /**
   * Nine tenths of them were no longer than this.
   */
  long: number;
  /**
   * Half of them were no longer than this.
   */
  median: number;
  /**
   * A tenth of them were no longer than this.
   */
  short: number;
}
/**
 * What came of games between copies of the game's first bot, with its default options.
 */
export interface TrialReport {
  /**
   * Those of them that lasted until the round limit.
   */
  at_round_limit: number;
  /**
   * Those of them that no one seat won.
   */
  draws: number;
  /**
   * The games that were finished in the time allowed.
   */
  games: number;
  /**
   * Their length, for a game that has rounds.
   */
  rounds?: TrialLength | null;
  /**
   * By seat.
   */
  seats: SeatWins[];
}
/**
 * A webhook, as its owner sees it.
 */
export interface Webhook {
  /**
   * The host in its address, such as `discord.com`.
   */
  host: string;
  /**
   * Names it in requests.
   */
  id: string;
  /**
   * The latest attempt to send it something.
   */
  last: Delivery | null;
  /**
   * The match that it follows.
   */
  match: string | null;
  /**
   * The tournament that it follows.
   */
  tournament: string | null;
}
/**
 * The reply to `GET /players/me/webhooks`.
 */
export interface Webhooks {
  /**
   * Oldest first.
   */
  webhooks: Webhook[];
}

// What passes between the studio and a table. Each table is a page in a frame, so that it is laid out
// for its own screen exactly as a player's would be.

import type { ApiError, Move, SeatInfo } from '../../generated/protocol';
import type { Ask, RulesInfo } from '../../generated/studio';

/** The match as one viewer sees it. */
export interface Sight {
  /** The table is drawn afresh when it changes, with no animation and no draft of a move. */
  key: string;
  seat: number | null;
  seats: SeatInfo[];
  /** Null if the view failed. */
  view: unknown;
  ask: Ask | null;
  events: unknown[];
  moves: Move[];
  waiting: number[];
  ranks: number[] | null;
  isPaused: boolean;
}

export type ToTable =
  | { type: 'rules'; rules: RulesInfo }
  | { type: 'sight'; sight: Sight }
  | { type: 'answered'; accepted: boolean; refusal: ApiError | null };

export type FromTable =
  | { type: 'ready' }
  | { type: 'answer'; command: unknown }
  | { type: 'resign' }
  | { type: 'key'; press: KeyboardEventInit };

/** The message in `event`, if that comes from `sender`, which is a page of the studio. */
export function messageFrom<Message>(sender: Window | null | undefined, event: MessageEvent) {
  return event.source === sender && event.origin === origin ? (event.data as Message) : undefined;
}

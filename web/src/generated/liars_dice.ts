// Generated from the Rust types by scripts/types. Do not edit.

/**
 * A place at the table, counted from 0.
 */
export type Seat = number;
export type Command =
  | {
      count: number;
      face: number;
      type: 'bid';
    }
  | {
      type: 'call';
    };
export type Event =
  | {
      /**
       * One value for each seat. On the wire it is a list.
       */
      counts: number[];
      round: number;
      type: 'round_began';
    }
  | {
      dice: number[];
      seat: Seat;
      type: 'threw';
    }
  | ({
      type: 'bid';
    } & Bid)
  | ({
      type: 'called';
    } & Showdown)
  | {
      seat: Seat;
      type: 'out';
    }
  | {
      /**
       * One value for each seat. On the wire it is a list.
       */
      hands: number[][];
      seat: Seat;
      type: 'resigned';
    };
/**
 * How many dice each player starts with.
 */
export type DiceEach = number;
/**
 * A one counts as whatever face is bid.
 */
export type OnesAreWild = boolean;

export interface Definitions {
  Bid?: Bid;
  Command?: Command;
  Event?: Event;
  Options?: Options;
  Seat?: Seat;
  Showdown?: Showdown;
  View?: View;
}
/**
 * A seat's claim that at least `count` of all the dice show `face`.
 */
export interface Bid {
  count: number;
  face: number;
  seat: Seat;
}
/**
 * A call, and what was under the cups.
 */
export interface Showdown {
  bid: Bid;
  caller: Seat;
  /**
   * How many dice counted towards the bid.
   */
  found: number;
  /**
   * Each seat's dice, in the order thrown.
   */
  hands: number[][];
  /**
   * Who lost a die.
   */
  loser: Seat;
  /**
   * The face that counted besides the bid's own, if any.
   */
  wild: number | null;
}
export interface Options {
  dice_each: DiceEach;
  ones_wild: OnesAreWild;
}
export interface View {
  /**
   * This round's bids, lowest first.
   */
  bids: Bid[];
  /**
   * How many dice each seat has.
   */
  counts: number[];
  /**
   * The viewer's own dice, in the order thrown; null for a spectator.
   */
  dice: number[] | null;
  options: Options;
  /**
   * Counted from 1.
   */
  round: number;
  /**
   * The call that ended the last round, unless a resignation did.
   */
  showdown: Showdown | null;
}

// Generated from the Rust types by scripts/types. Do not edit.

export type Arrest = 'doubles' | 'square' | 'card';
/**
 * A place at the table, counted from 0.
 */
export type Seat = number;
/**
 * A place on the board, counted from the start.
 */
export type Square = number;
export type Card = {
  id: string;
  text: string;
} & (
  | {
      effect: 'advance_to';
      square: Square;
    }
  | {
      effect: 'advance_to_railway';
      rent_multiplier: number;
    }
  | {
      effect: 'advance_to_utility';
      throw_multiplier: number;
    }
  | {
      effect: 'move_back';
      squares: number;
    }
  | {
      effect: 'go_to_jail';
    }
  | {
      effect: 'keep_jail_release';
    }
  | {
      amount: number;
      effect: 'collect';
    }
  | {
      amount: number;
      effect: 'pay';
    }
  | {
      amount: number;
      effect: 'pay_each_player';
    }
  | {
      amount: number;
      effect: 'collect_from_each_player';
    }
  | {
      effect: 'pay_per_building';
      hotel: number;
      house: number;
    }
);
export type Space = {
  name: string;
} & (
  | {
      kind: 'start';
    }
  | {
      group: string;
      house_cost: number;
      kind: 'street';
      mortgage: number;
      price: number;
      /**
       * @minItems 6
       * @maxItems 6
       */
      rent: [number, number, number, number, number, number];
    }
  | {
      kind: 'railway';
      mortgage: number;
      price: number;
    }
  | {
      kind: 'utility';
      mortgage: number;
      price: number;
    }
  | {
      deck: string;
      kind: 'card';
    }
  | {
      amount: number;
      kind: 'tax';
    }
  | {
      kind: 'jail';
    }
  | {
      kind: 'go_to_jail';
    }
  | {
      kind: 'rest';
    }
);
export type Command =
  | {
      type: 'roll';
    }
  | {
      type: 'pay_fine';
    }
  | {
      type: 'use_release';
    }
  | {
      type: 'buy';
    }
  | {
      type: 'decline';
    }
  | {
      amount: number;
      type: 'bid';
    }
  | {
      type: 'pass';
    }
  | {
      type: 'bankrupt';
    }
  | {
      type: 'keep';
    }
  | {
      type: 'end_turn';
    }
  | {
      square: Square;
      type: 'sell';
    }
  | {
      square: Square;
      type: 'mortgage';
    }
  | {
      square: Square;
      type: 'build';
    }
  | {
      square: Square;
      type: 'unmortgage';
    }
  | {
      give: Bundle;
      /**
       * The offer that this one counters or amends.
       */
      replaces?: number | null;
      take: Bundle;
      to: Seat;
      type: 'offer';
    }
  | {
      offer: number;
      type: 'accept';
    }
  | {
      offer: number;
      type: 'reject';
      why?: Objection | null;
    };
/**
 * Why an offer is turned down. It is passed on, and affects nothing.
 */
export type Objection =
  | 'too_little'
  | 'needs_cash'
  | 'completes_colour'
  | 'breaks_colour'
  | 'uneven_swap'
  | 'haggling'
  | 'impossible';
export type Reason =
  | 'salary'
  | 'purchase'
  | 'rent'
  | 'tax'
  | 'fine'
  | 'card'
  | 'jackpot'
  | 'building'
  | 'building_sale'
  | 'mortgage'
  | 'unmortgage'
  | 'interest'
  | 'trade'
  | 'bankruptcy';
export type Event =
  | {
      seat: Seat;
      squares: Square[];
      type: 'dealt';
    }
  | {
      /**
       * One value for each seat. On the wire it is a list.
       */
      net_worth: number[];
      round: number;
      type: 'round_began';
    }
  | {
      seat: Seat;
      type: 'turn_began';
    }
  | {
      /**
       * @minItems 2
       * @maxItems 2
       */
      dice: [number, number];
      for_rent: boolean;
      seat: Seat;
      type: 'threw';
    }
  | {
      backwards: boolean;
      from: Square;
      seat: Seat;
      to: Square;
      type: 'moved';
    }
  | {
      cause: Arrest;
      from: Square;
      seat: Seat;
      type: 'jailed';
    }
  | {
      seat: Seat;
      type: 'stayed_in_jail';
    }
  | {
      by: Release;
      seat: Seat;
      type: 'released';
    }
  | {
      card: string;
      deck: string;
      seat: Seat;
      type: 'drew';
    }
  | {
      amount: number;
      from: Seat | null;
      reason: Reason;
      /**
       * The square that it was paid for, if any.
       */
      square: Square | null;
      to: Seat | null;
      type: 'paid';
    }
  | {
      amount: number;
      reason: Reason;
      seat: Seat;
      to: Seat | null;
      type: 'owed';
    }
  | {
      at_auction: boolean;
      price: number;
      seat: Seat;
      square: Square;
      type: 'bought';
    }
  | {
      seat: Seat;
      square: Square;
      type: 'declined';
    }
  | {
      square: Square;
      type: 'auction_opened';
    }
  | {
      amount: number;
      seat: Seat;
      type: 'bid';
    }
  | {
      seat: Seat;
      type: 'passed';
    }
  | {
      square: Square;
      type: 'unsold';
    }
  | {
      level: number;
      seat: Seat;
      square: Square;
      type: 'built';
    }
  | {
      level: number;
      seat: Seat;
      square: Square;
      type: 'sold';
    }
  | {
      seat: Seat;
      square: Square;
      type: 'mortgaged';
    }
  | {
      seat: Seat;
      square: Square;
      type: 'unmortgaged';
    }
  | {
      seat: Seat;
      square: Square;
      type: 'mortgage_kept';
    }
  | {
      offer: Offer;
      replaces: number | null;
      type: 'offered';
    }
  | {
      offer: Offer;
      type: 'traded';
    }
  | {
      by: Seat;
      offer: Offer;
      type: 'rejected';
      why?: Objection | null;
    }
  | {
      offer: Offer;
      type: 'lapsed';
    }
  | {
      resigned: boolean;
      seat: Seat;
      squares: Square[];
      to: Seat | null;
      type: 'bankrupt';
    };
export type Release = 'fine' | 'card' | 'double';
/**
 * A refusal's `key`, beside its `params`.
 */
export type Illegal =
  | {
      key: 'not_now';
      kind: string;
    }
  | {
      cash: number;
      cost: number;
      key: 'short_of_cash';
    }
  | {
      key: 'not_in_jail';
    }
  | {
      key: 'no_release_card';
    }
  | {
      key: 'bid_too_low';
      least: number;
    }
  | {
      amount: number;
      key: 'solvent';
      raisable: number;
    }
  | {
      key: 'in_debt';
    }
  | {
      key: 'other_deed';
      square: Square;
    }
  | {
      key: 'not_owner';
      seat: Seat;
      square: Square;
    }
  | {
      key: 'not_a_street';
      square: Square;
    }
  | {
      key: 'group_incomplete';
      square: Square;
    }
  | {
      key: 'group_mortgaged';
      square: Square;
    }
  | {
      key: 'group_built';
      square: Square;
    }
  | {
      key: 'fully_built';
      square: Square;
    }
  | {
      key: 'nothing_built';
      square: Square;
    }
  | {
      key: 'uneven';
      square: Square;
    }
  | {
      key: 'no_houses';
    }
  | {
      key: 'no_hotels';
    }
  | {
      key: 'mortgaged';
      square: Square;
    }
  | {
      key: 'not_mortgaged';
      square: Square;
    }
  | {
      key: 'undecided';
      square: Square;
    }
  | {
      key: 'too_many_orders';
      limit: number;
    }
  | {
      key: 'too_many_offers';
      limit: number;
    }
  | {
      key: 'no_such_partner';
      seat: Seat;
    }
  | {
      key: 'loan';
    }
  | {
      key: 'negative_cash';
    }
  | {
      key: 'listed_twice';
    }
  | {
      card: string;
      key: 'not_holder';
      seat: Seat;
    }
  | {
      amount: number;
      key: 'cannot_cover';
      seat: Seat;
    }
  | {
      interest: number;
      key: 'cannot_pay_interest';
      seat: Seat;
    }
  | {
      key: 'cannot_pay_debt';
      seat: Seat;
    }
  | {
      key: 'no_such_offer';
      offer: number;
    };
/**
 * A deed that the mover declines goes to the highest bidder.
 */
export type Auctions = boolean;
/**
 * Each player is dealt this many deeds at the start, free.
 */
export type DeedsDealt = number;
/**
 * Landing exactly on the start pays twice the salary.
 */
export type DoubleSalary = boolean;
/**
 * Taxes, fines and card payments pile up for whoever lands on the rest square.
 */
export type Jackpot = boolean;
/**
 * After this many rounds, the highest net worth wins.
 */
export type RoundLimit = number;
/**
 * Prisoners collect no rent.
 */
export type NoRentInJail = boolean;
/**
 * What each player starts with.
 */
export type StartingCash = number;
/**
 * The streets of a group may be built up and sold off in any order.
 */
export type UnevenBuilding = boolean;
/**
 * The bank never runs out of houses or hotels.
 */
export type UnlimitedBuildings = boolean;

export interface Definitions {
  Arrest?: Arrest;
  Auction?: Auction;
  Board?: Board;
  Bundle?: Bundle;
  Card?: Card;
  Command?: Command;
  Debt?: Debt;
  Deck?: Deck;
  Deed?: Deed;
  Event?: Event;
  ForcedSale?: ForcedSale;
  Group?: Group;
  HighestBid?: HighestBid;
  Illegal?: Illegal;
  Interest?: Interest;
  Objection?: Objection;
  Offer?: Offer;
  Options?: Options;
  Player?: Player;
  Reason?: Reason;
  Release?: Release;
  Rules?: Rules;
  Seat?: Seat;
  Space?: Space;
  Square?: Square;
  StandingOrders?: StandingOrders;
  Title?: Title;
  View?: View;
}
export interface Auction {
  /**
   * The seats that have not passed.
   */
  bidders: Seat[];
  /**
   * 0 before the first bid.
   */
  high: number;
  leader: Seat | null;
  square: Square;
}
/**
 * What never changes in a match of Tycoon.
 */
export interface Board {
  decks: Deck[];
  groups: Group[];
  /**
   * The square of the jail.
   */
  jail: Square;
  name: string;
  rules: Rules;
  squares: Space[];
  /**
   * For each square that can be owned, what it costs and fetches.
   */
  titles: (Title | null)[];
  /**
   * The name in other languages, by tag, such as `zh`.
   */
  translations: {
    [k: string]: string;
  };
}
export interface Deck {
  cards: Card[];
  id: string;
  name: string;
}
export interface Group {
  colour: string;
  id: string;
  name: string;
}
export interface Rules {
  building_sale_percent: number;
  doubles_to_jail: number;
  hotels: number;
  houses: number;
  interest_percent: number;
  jail_fine: number;
  jail_throws: number;
  /**
   * By the number of railways owned.
   */
  railway_rent: number[];
  salary: number;
  /**
   * Shuffles a deck before every draw, so that counting cards is no use.
   */
  shuffle_before_draw: boolean;
  /**
   * Times the throw, by the number of utilities owned.
   */
  utility_multiplier: number[];
  whole_group_multiplier: number;
}
export interface Title {
  /**
   * A bare street's rent when its owner has the whole colour; 0 for any other deed.
   */
  group_rent: number;
  /**
   * The cost of one level; 0 where nothing can be built.
   */
  house_cost: number;
  /**
   * What one level sells for.
   */
  house_sale: number;
  interest: number;
  /**
   * The mortgage with its interest.
   */
  lift_cost: number;
  mortgage: number;
  price: number;
}
/**
 * One side of a trade.
 */
export interface Bundle {
  cash?: number;
  /**
   * By card id.
   */
  release_cards?: string[];
  squares?: Square[];
}
export interface Debt {
  amount: number;
  /**
   * The debtor's cash after selling and mortgaging everything.
   */
  raisable: number;
  reason: Reason;
  seat: Seat;
  /**
   * The square that it is due for, if any.
   */
  square: Square | null;
  /**
   * The bank is null.
   */
  to: Seat | null;
}
export interface Deed {
  /**
   * Houses; 5 is a hotel.
   */
  level: number;
  mortgaged: boolean;
  owner: Seat;
  square: Square;
}
/**
 * A trade that `to` may accept: `from` gives `give` and takes `take`.
 */
export interface Offer {
  from: Seat;
  give: Bundle;
  id: number;
  take: Bundle;
  to: Seat;
}
export interface ForcedSale {
  amount: number;
  /**
   * How many levels its colour would lose in all.
   */
  levels: number;
  square: Square;
}
/**
 * Outbids the others up to `most`, and then passes. 0 passes at once.
 */
export interface HighestBid {
  most: number;
  square: Square;
}
/**
 * What an offer's maker and its receiver would each pay to keep the mortgages that they get.
 */
export interface Interest {
  from: number;
  to: number;
}
export interface Options {
  auctions: Auctions;
  dealt_deeds: DeedsDealt;
  double_salary: DoubleSalary;
  jackpot: Jackpot;
  max_rounds: RoundLimit;
  no_rent_in_jail: NoRentInJail;
  start_cash: StartingCash;
  uneven_building: UnevenBuilding;
  unlimited_buildings: UnlimitedBuildings;
}
export interface Player {
  at: Square;
  cash: number;
  jail_throws: number;
  jailed: boolean;
  out: boolean;
  release_cards: string[];
}
/**
 * All of one seat's standing orders.
 */
export interface StandingOrders {
  /**
   * For deeds that the bank holds. Each becomes `auction` when its deed is next auctioned.
   */
  ahead?: HighestBid[];
  /**
   * For the auction that is open. It lapses with that auction.
   */
  auction?: HighestBid | null;
  /**
   * Ends each turn that has nothing left to decide.
   */
  end_turn?: boolean;
  /**
   * Up to and including this round, throws the dice whenever there is nothing to decide first.
   */
  roll_until?: number | null;
}
export interface View {
  auction: Auction | null;
  debt: Debt | null;
  /**
   * The owned deeds, by square.
   */
  deeds: Deed[];
  /**
   * The last throw.
   *
   * @minItems 2
   * @maxItems 2
   */
  dice: [number, number] | null;
  /**
   * The hotels whose sale would take down more than one level, as the bank is short of houses.
   */
  forced_sales: ForcedSale[];
  hotels: number | null;
  /**
   * What the bank has left; null if it never runs out.
   */
  houses: number | null;
  /**
   * The mortgaged deed whose new owner is being asked to keep or lift the mortgage.
   */
  inherit: Square | null;
  /**
   * Null unless the option is on.
   */
  jackpot: number | null;
  /**
   * What stopping exactly on the start pays.
   */
  landing_salary: number;
  max_rounds: number;
  /**
   * One value for each seat. On the wire it is a list.
   */
  net_worth: number[];
  /**
   * For each of `offers`, the interest that its acceptance would bring due.
   */
  offer_interest: Interest[];
  offers: Offer[];
  /**
   * One value for each seat. On the wire it is a list.
   */
  players: Player[];
  /**
   * For each of `deeds`, its rent now. A utility's is the multiplier of the throw.
   */
  rents: number[];
  round: number;
  turn: Seat;
}

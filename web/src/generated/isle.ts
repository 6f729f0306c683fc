// Generated from the Rust types by scripts/types. Do not edit.

export type Adjusted = ('toll' | 'price' | 'salary') | 'building';
export type Card =
  | 'levy'
  | 'lullaby'
  | 'snail'
  | 'pilfer'
  | 'wreck'
  | 'seize'
  | 'shield'
  | 'mirror'
  | 'passport'
  | 'scaffold'
  | 'festival'
  | 'closure'
  | 'boom'
  | 'slump'
  | 'summon'
  | 'banish';
/**
 * A place at the table, counted from 0.
 */
export type Seat = number;
export type Blank =
  | {
      seat: Seat;
    }
  | {
      square: Square;
    }
  | {
      number: number;
    };
/**
 * A square, by its place in the map's list.
 */
export type Square = number;
/**
 * What kind of thing carries a script.
 */
export type Host = 'square' | 'street' | 'character';
export type Picture =
  | 'sailor'
  | 'smuggler'
  | 'keeper'
  | 'merchant'
  | 'ferry'
  | 'bridge'
  | 'jetty'
  | 'lighthouse'
  | 'flag';
export type Kind =
  | ('plot' | 'hospital' | 'park')
  | 'harbour'
  | 'bank'
  | 'shop'
  | 'market'
  | 'well'
  | 'chest'
  | 'cave';
export type Tool = 'roadblock' | 'mine' | 'bomb' | 'die' | 'bicycle' | 'car';
/**
 * What a card has left on a player.
 */
export type Charm = 'snail' | 'passport';
export type Command =
  | {
      dice: number;
      type: 'roll';
    }
  | {
      card: Card;
      on?: Target | null;
      type: 'play';
    }
  | {
      on?: Target | null;
      tool: Tool;
      type: 'use';
    }
  | {
      company: Company;
      count: number;
      type: 'buy_shares';
    }
  | {
      company: Company;
      count: number;
      type: 'sell_shares';
    }
  | {
      to: Square;
      type: 'go';
    }
  | {
      type: 'buy';
    }
  | {
      type: 'improve';
    }
  | {
      amount: number;
      type: 'deposit';
    }
  | {
      amount: number;
      type: 'withdraw';
    }
  | {
      card: Card;
      type: 'buy_card';
    }
  | {
      tool: Tool;
      type: 'buy_tool';
    }
  | {
      square: Square;
      type: 'pick';
    }
  | {
      square: Square;
      type: 'sell';
    }
  | {
      number: number;
      type: 'ticket';
    }
  | {
      choice: number;
      type: 'answer';
    }
  | {
      type: 'pass';
    };
/**
 * What a card or a tool is aimed at.
 */
export type Target =
  | {
      seat: Seat;
    }
  | {
      street: number;
    }
  | {
      square: Square;
    }
  | {
      company: Company;
    }
  | {
      spirit: Spirit;
    }
  | {
      steps: number;
    };
export type Company = 'ferry' | 'pearl' | 'tea';
export type Spirit = 'plenty' | 'want' | 'mason' | 'gale';
/**
 * Something that an object's script has done, for which the rules have no event of their own.
 */
export type Deed =
  | {
      type: 'said';
      words: ScriptWords;
    }
  | {
      result: number;
      sides: number;
      type: 'threw';
    }
  | {
      seat: Seat;
      type: 'answered';
      words: ScriptWords;
    }
  | {
      seat: Seat;
      to: Square;
      type: 'carried';
    }
  | {
      seat: Seat;
      tool: Tool;
      type: 'gave_tool';
    }
  | {
      path: Square[];
      type: 'moved';
    }
  | {
      seat: Seat;
      type: 'quest_began';
      words: ScriptWords;
    }
  | {
      done: boolean;
      /**
       * Why it is not done.
       */
      lapse?: Lapse | null;
      seat: Seat;
      type: 'quest_ended';
    }
  | {
      line: number;
      type: 'switched_off';
    };
export type Lapse = 'out_of_time' | 'called_off';
export type Event =
  | {
      round: number;
      type: 'day_began';
    }
  | {
      index: number;
      type: 'index_rose';
    }
  | {
      type: 'weather_turned';
      weather: Weather;
    }
  | {
      seat: Seat;
      type: 'turn_began';
    }
  | {
      hospital: boolean;
      left: number;
      seat: Seat;
      type: 'turn_missed';
    }
  | {
      dice: number[];
      seat: Seat;
      steps: number;
      type: 'rolled';
    }
  | {
      seat: Seat;
      to: Square;
      type: 'stepped';
    }
  | {
      seat: Seat;
      shortfall?: Shortfall | null;
      square: Square;
      type: 'stopped';
    }
  | {
      amount: number;
      from: Seat | null;
      /**
       * The object of the map whose script ordered it.
       */
      object?: number | null;
      /**
       * The whole toll, if this is the part of it that a bankrupt can pay.
       */
      owed?: number | null;
      reason: Reason;
      to: Seat | null;
      type: 'paid';
    }
  | {
      amount: number;
      seat: Seat;
      type: 'interest_paid';
    }
  | {
      points: number;
      seat: Seat;
      type: 'points_gained';
    }
  | {
      from: Seat | null;
      seat: Seat;
      square: Square;
      type: 'bought';
    }
  | {
      seat: Seat;
      square: Square;
      type: 'sold';
    }
  | {
      level: number;
      owner: Seat | null;
      square: Square;
      type: 'raised';
    }
  | {
      level: number;
      owner: Seat | null;
      square: Square;
      type: 'toppled';
    }
  | {
      because: Waiver;
      seat: Seat;
      square: Square;
      type: 'toll_waived';
    }
  | {
      card: Card | null;
      from: Seat | null;
      points: number;
      seat: Seat;
      type: 'card_gained';
    }
  | {
      /**
       * The attack that a shield or a mirror answers.
       */
      against?: Attack | null;
      card: Card;
      on: Target | null;
      seat: Seat;
      type: 'card_played';
    }
  | {
      card: Card;
      from: Seat;
      to: Seat;
      type: 'struck';
    }
  | {
      charm: Charm;
      seat: Seat;
      turns: number;
      type: 'charmed';
    }
  | {
      days: number;
      spell: Spell;
      street: number;
      type: 'spell_cast';
    }
  | {
      points: number;
      seat: Seat;
      tool: Tool;
      type: 'tool_gained';
    }
  | {
      on: Target | null;
      seat: Seat;
      tool: Tool;
      type: 'tool_used';
    }
  | {
      seat: Seat;
      square: Square;
      tool: Tool;
      type: 'triggered';
    }
  | {
      from: Seat;
      to: Seat | null;
      type: 'bomb_passed';
    }
  | {
      seat: Seat;
      square: Square;
      type: 'bomb_exploded';
    }
  | {
      seat: Seat;
      square: Square;
      turns: number;
      type: 'hospitalised';
    }
  | {
      company: Company;
      count: number;
      price: number;
      seat: Seat;
      type: 'shares_traded';
    }
  | {
      change: number;
      company: Company;
      price: number;
      type: 'shares_moved';
    }
  | {
      company: Company;
      outlook: Outlook;
      type: 'outlook_changed';
    }
  | {
      number: number;
      picks: [Seat, number][];
      prize: number;
      type: 'lottery_drawn';
      winners: Seat[];
    }
  | {
      figure: Figure;
      square: Square;
      type: 'appeared';
    }
  | {
      figure: Figure;
      path: Square[];
      type: 'roamed';
    }
  | {
      figure: Figure;
      host: Seat | null;
      type: 'vanished';
    }
  | {
      seat: Seat;
      spirit: Spirit;
      type: 'possessed';
    }
  | {
      loot: number;
      type: 'stashed';
    }
  | {
      loot: number;
      type: 'arrested';
    }
  | {
      creditor: Seat;
      owed: number;
      paid: number;
      seat: Seat;
      type: 'bankrupt';
    }
  | {
      seat: Seat;
      type: 'resigned';
    }
  | {
      deed: Deed;
      object: number;
      type: 'script';
    };
export type Weather = 'sun' | 'rain' | 'fog' | 'wind' | 'storm';
export type Reason =
  | (
      | 'salary'
      | 'land'
      | 'building'
      | 'toll'
      | 'sale'
      | 'shares'
      | 'dividend'
      | 'ticket'
      | 'prize'
      | 'levy'
      | 'theft'
    )
  | 'savings'
  | 'spirit'
  | 'hoard'
  | 'forfeit'
  | 'script';
export type Waiver = ('plenty' | 'passport' | 'closure') | 'hospital';
/**
 * What a card has left on a street.
 */
export type Spell = 'festival' | 'closure';
/**
 * Which way a share tends, day by day.
 */
export type Outlook = 'falling' | 'steady' | 'rising';
/**
 * Something that a script moves about the map. On the wire it is just its name.
 */
export type Figure = Spirit | Wanderer;
export type Wanderer = 'thief' | 'warden' | 'pedlar';
export type Goal =
  | {
      square: Square;
    }
  | {
      street: number;
    }
  | {
      object: number;
    };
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
      cost: number;
      key: 'short_of_points';
      points: number;
    }
  | {
      field: string;
      key: 'out_of_range';
      most: number;
    }
  | {
      card: Card;
      key: 'no_such_card';
    }
  | {
      key: 'no_such_tool';
      tool: Tool;
    }
  | {
      key: 'one_card';
    }
  | {
      card: Card;
      key: 'bad_card_target';
    }
  | {
      key: 'bad_tool_target';
      tool: Tool;
    }
  | {
      key: 'too_many_trades';
      limit: number;
    }
  | {
      key: 'no_room';
      limit: number;
    }
  | {
      card: Card;
      key: 'not_on_offer';
    }
  | {
      key: 'no_road';
      square: Square;
    }
  | {
      key: 'not_that_plot';
      square: Square;
    };
/**
 * After this many rounds, the highest net worth wins.
 */
export type RoundLimit = number;
/**
 * What the first player starts with. The price index compares wealth with it.
 */
export type StartingCash = number;

export interface Definitions {
  Adjusted?: Adjusted;
  Adjustment?: Adjustment;
  Attack?: Attack;
  Blank?: Blank;
  Board?: Board;
  Card?: Card;
  Charm?: Charm;
  Command?: Command;
  Company?: Company;
  Debt?: Debt;
  Deed?: Deed;
  Event?: Event;
  Figure?: Figure;
  Figures?: Figures;
  Goal?: Goal;
  Haunt?: Haunt;
  Hazard?: Hazard;
  Host?: Host;
  Illegal?: Illegal;
  Kind?: Kind;
  Landing?: Landing;
  Lapse?: Lapse;
  LastingCharm?: LastingCharm;
  LastingSpell?: LastingSpell;
  Options?: Options;
  Outlook?: Outlook;
  Picture?: Picture;
  Player?: Player;
  Plot?: Plot;
  Quest?: Quest;
  Reason?: Reason;
  Route?: Route;
  ScriptQuestion?: ScriptQuestion;
  ScriptWords?: ScriptWords;
  Scripted?: Scripted;
  ScriptedObject?: ScriptedObject;
  Seat?: Seat;
  Shortfall?: Shortfall;
  Space?: Space;
  Spell?: Spell;
  Spirit?: Spirit;
  Square?: Square;
  Stock?: Stock;
  Street?: Street;
  Target?: Target;
  Tool?: Tool;
  View?: View;
  Waiver?: Waiver;
  Wanderer?: Wanderer;
  Weather?: Weather;
  Whereabouts?: Whereabouts;
}
export interface Adjustment {
  figure: Adjusted;
  object: number;
  percent: number;
}
export interface Attack {
  card: Card;
  from: Seat;
  /**
   * How often it has been turned round.
   */
  mirrors: number;
  to: Seat;
}
/**
 * What never changes in a match of Isle.
 */
export interface Board {
  /**
   * Each card, with how many of it there are in the deck.
   */
  cards: [Card, number][];
  figures: Figures;
  name: string;
  /**
   * The squares, streets and characters that have scripts. It is left out if there are none.
   */
  objects?: ScriptedObject[];
  squares: Space[];
  streets: Street[];
  /**
   * Each tool, with its price in points.
   */
  tools: [Tool, number][];
  /**
   * The name in other languages, by tag, such as `zh`.
   */
  translations: {
    [k: string]: string;
  };
}
export interface Figures {
  bomb_turns: number;
  /**
   * One level, in percent of the street's price.
   */
  building_percent: number;
  card_points: number;
  cards_on_offer: number;
  /**
   * What a chest or the pedlar gives to somebody who has no room.
   */
  consolation_points: number;
  dividend_percent: number;
  /**
   * How many steps a bomb is carried before it goes off.
   */
  fuse: number;
  harbour_points: number;
  /**
   * The most that the index rises overnight, in percent of itself.
   */
  index_rise_percent: number;
  interest_percent: number;
  /**
   * Each seat starts with this much more than the seat before it.
   */
  late_start_bonus: number;
  levy_percent: number;
  lottery_numbers: number;
  lullaby_turns: number;
  /**
   * Turns in hospital.
   */
  mine_turns: number;
  most_cards: number;
  most_points: number;
  /**
   * Of one company, for each player.
   */
  most_shares: number;
  most_tools: number;
  passport_turns: number;
  plenty_gift: number;
  /**
   * What the island adds to the pot before each draw.
   */
  pot_seed: number;
  /**
   * How far from its user a tool can be placed, along the roads in either direction.
   */
  reach: number;
  /**
   * For reaching the harbour.
   */
  salary: number;
  /**
   * What a debtor gets for a plot, in percent of its value.
   */
  sale_percent: number;
  share_price: number;
  snail_turns: number;
  /**
   * How long a festival or a closure lasts.
   */
  spell_days: number;
  spirit_turns: number;
  start_cards: number;
  start_points: number;
  /**
   * How far a boom or a slump moves a share.
   */
  swing_percent: number;
  theft_percent: number;
  /**
   * How far from the thief somebody can be robbed.
   */
  theft_reach: number;
  ticket: number;
  /**
   * A plot's share of its street's toll, by its level, in percent of the street's price.
   *
   * @minItems 5
   * @maxItems 5
   */
  toll_percent: [number, number, number, number, number];
  trades_a_turn: number;
  /**
   * Of cash, each turn.
   */
  want_percent: number;
  /**
   * The tolls that Want's host pays, in percent of the usual.
   */
  want_toll_percent: number;
  /**
   * The days in a week, at whose end come interest, dividends and the lottery.
   */
  week: number;
  well_points: number;
  wreck_levels: number;
}
/**
 * A square, a street or a character that has a script.
 */
export interface ScriptedObject {
  /**
   * What it does, for players.
   */
  about: ScriptWords | null;
  host: Host;
  /**
   * Such as `square/3,4`, `street/quay` or `character/mei`.
   */
  id: string;
  /**
   * Null for a square or a street that keeps its usual one.
   */
  name: ScriptWords | null;
  picture: Picture | null;
  /**
   * The square that it is, or on which a character begins.
   */
  square: Square | null;
  street: number | null;
}
export interface ScriptWords {
  blanks: {
    [k: string]: Blank;
  };
  /**
   * In English if the script gave that, with `{name}` for each blank.
   */
  text: string;
  /**
   * By language tag.
   */
  translations: {
    [k: string]: string;
  };
}
export interface Space {
  /**
   * Its column and row. Rows count downwards.
   *
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  kind: Kind;
  /**
   * A plot's street, by its place in the list.
   */
  street: number | null;
  /**
   * Where its roads lead. More than one is a fork.
   */
  to: Square[];
}
export interface Street {
  name: string;
  plots: Square[];
  /**
   * Of each of its plots, bare and at an index of 100.
   */
  price: number;
  translations: {
    [k: string]: string;
  };
}
export interface Debt {
  amount: number;
  creditor: Seat;
  /**
   * What has been drawn from savings towards it.
   */
  from_savings: number;
  /**
   * What the shares that were sold towards it fetched.
   */
  from_shares: number;
  /**
   * What is still to be raised.
   */
  short: number;
}
/**
 * A plot asks for more than the cash of whoever has stopped on it.
 */
export interface Shortfall {
  cash: number;
  cost: number;
  /**
   * `land`, `building` or `toll`.
   */
  reason: Reason;
}
/**
 * A spirit roams on a square, or rides a host, or with neither is away.
 */
export interface Haunt {
  host: Seat | null;
  spirit: Spirit;
  square: Square | null;
  /**
   * How many more of its host's turns it stays for.
   */
  turns: number;
}
export interface Hazard {
  square: Square;
  tool: Tool;
}
/**
 * How a walk ends.
 */
export interface Landing {
  /**
   * A roadblock or a mine that is there, or the mover's bomb if it goes off.
   */
  hazard: Tool | null;
  /**
   * The spirit that the mover meets there, and keeps.
   */
  spirit: Spirit | null;
  square: Square;
  /**
   * Whether the mover picks up a bomb on the way.
   */
  takes_bomb: boolean;
  /**
   * What the mover pays there.
   */
  toll: number;
  /**
   * Why a rival's plot charges the mover nothing.
   */
  waived: Waiver | null;
}
export interface LastingCharm {
  kind: Charm;
  /**
   * Turns for a charm, and days for a spell.
   */
  left: number;
}
export interface LastingSpell {
  kind: Spell;
  /**
   * Turns for a charm, and days for a spell.
   */
  left: number;
}
export interface Options {
  max_rounds: RoundLimit;
  start_cash: StartingCash;
}
export interface Player {
  asleep: number;
  /**
   * The steps left on the fuse of a bomb that it carries.
   */
  bomb: number | null;
  cash: number;
  charms: LastingCharm[];
  /**
   * The turns that it has yet to miss there.
   */
  hospital: number;
  out: boolean;
  points: number;
  savings: number;
  /**
   * In the order of `stocks`.
   *
   * @minItems 3
   * @maxItems 3
   */
  shares: [number, number, number];
  square: Square;
  tools: Tool[];
  vehicle: Tool | null;
}
export interface Plot {
  level: number;
  owner: Seat | null;
}
export interface Quest {
  /**
   * What the seat must pass or stop on.
   */
  goal: Goal;
  /**
   * The last round in which it can be done.
   */
  last_day: number | null;
  object: number;
  seat: Seat;
  words: ScriptWords;
}
/**
 * A road at a fork, or a number on a chosen die.
 */
export interface Route {
  /**
   * The answer that takes it.
   */
  command: Command;
  /**
   * More than one if the mover will have a further fork to choose at.
   */
  landings: Landing[];
}
export interface ScriptQuestion {
  /**
   * The command `answer` counts them from 1. The first is the default.
   */
  choices: ScriptWords[];
  object: number;
  seat: Seat;
  words: ScriptWords;
}
export interface Scripted {
  /**
   * Those in force for this turn. The view's sums already allow for them.
   */
  adjustments: Adjustment[];
  /**
   * By object: what its script has posted about it for now.
   */
  notices: (ScriptWords | null)[];
  question: ScriptQuestion | null;
  quests: Quest[];
  /**
   * By object: where it is now. Null for a street, and for a character that has left the map.
   */
  squares: (Square | null)[];
  /**
   * The objects whose scripts have failed.
   */
  switched_off: number[];
}
export interface Stock {
  /**
   * Its last move.
   */
  change: number;
  company: Company;
  outlook: Outlook;
  price: number;
}
/**
 * The island, the viewer's cards, and the sums that are the same for everybody.
 */
export interface View {
  attack: Attack | null;
  /**
   * By street: what one more level costs now.
   */
  building_costs: number[];
  /**
   * What the mover is selling land for.
   */
  debt: Debt | null;
  /**
   * By square: what the viewer would pay to stop there now. Empty for a spectator.
   */
  dues: number[];
  /**
   * The viewer's own cards; null for a spectator.
   */
  hand: Card[] | null;
  /**
   * One value for each seat. On the wire it is a list.
   */
  hand_sizes: number[];
  /**
   * The roadblocks, mines and bombs that lie on the map.
   */
  hazards: Hazard[];
  /**
   * What he has hidden in the cave.
   */
  hoard: number;
  /**
   * The price index, in percent.
   */
  index: number;
  /**
   * What a levy would take from each seat now.
   */
  levies: number[];
  /**
   * What the thief carries.
   */
  loot: number;
  max_rounds: number;
  /**
   * The cards that a shop is showing to the viewer.
   */
  offer: Card[];
  /**
   * The average net worth at which the index is 100.
   */
  par: number;
  /**
   * The days until interest, dividends and the lottery; null if the match ends first.
   */
  payday: number | null;
  /**
   * One value for each seat. On the wire it is a list.
   */
  players: Player[];
  /**
   * What Plenty gives now.
   */
  plenty_gift: number;
  /**
   * By square. One that is no plot has no owner and stays at level 0.
   */
  plots: Plot[];
  /**
   * The lottery's.
   */
  pot: number;
  /**
   * By square: what the plot costs now with its building, or 0 where there is none.
   */
  prices: number[];
  /**
   * A round is a day, and the first is 1.
   */
  round: number;
  /**
   * Where the mover's roads at a fork lead, or the numbers of its chosen die.
   */
  routes: Route[];
  /**
   * What the harbour pays now.
   */
  salary: number;
  /**
   * By square: what a debtor gets for the plot. Empty unless there is a debt.
   */
  sale_prices: number[];
  /**
   * It is left out on a map without scripts.
   */
  scripted?: Scripted | null;
  /**
   * By street.
   */
  spells: (LastingSpell | null)[];
  spirits: Haunt[];
  /**
   * How many the mover has yet to take.
   */
  steps: number;
  stocks: Stock[];
  /**
   * What a lottery ticket costs now.
   */
  ticket: number;
  /**
   * By street and then by level: what one plot adds to the toll now.
   */
  toll_ladders: [number, number, number, number, number][];
  /**
   * By square: what an ordinary visitor would pay there now.
   */
  tolls: number[];
  turn: Seat;
  wanderers: Whereabouts[];
  weather: Weather;
  /**
   * One value for each seat. On the wire it is a list.
   */
  worth: number[];
}
export interface Whereabouts {
  square: Square | null;
  wanderer: Wanderer;
}

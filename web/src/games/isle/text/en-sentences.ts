import type * as isle from '../../../generated/isle';
import { list, number as n } from '../../../text/language';
import { count, names } from './en-pieces';

/** How the numbers in an event or a refusal are put into words. */
export interface Namer {
  who(seat: number | null): string;
  where(square: number): string;
  street(street: number): string;
  target(on: isle.Target): string;
  /** For what a map's scripts say, and the objects that have them. */
  say(words: isle.ScriptWords): string;
  object(number: number): string;
}

type Of<Type> = Extract<isle.Event, { type: Type }>;

/** The map shows steps and roaming, the market its daily moves, and the shell resignations. */
export type Log = {
  [
    Type in Exclude<
      isle.Event['type'],
      'paid' | 'stepped' | 'roamed' | 'shares_moved' | 'resigned' | 'script'
    >
  ]: (event: Of<Type>) => string;
};

/** The reasons left out have a sentence of their own, with the amount. */
export type Payments = Record<
  Exclude<isle.Reason, 'shares'>,
  (name: string, amount: string, event: Of<'paid'>) => string
>;

/** Each follows the name of the object whose script did it. */
export type Deeds = {
  [Type in isle.Deed['type']]: (deed: Extract<isle.Deed, { type: Type }>) => string;
};

export type Refusals = {
  [Key in isle.Illegal['key']]: (params: Extract<isle.Illegal, { key: Key }>) => string;
};

const WEATHER: Record<isle.Weather, string> = {
  sun: 'The sun comes out.',
  rain: 'Rain sets in, and slows everyone.',
  fog: 'Fog rolls in, and halves the tolls.',
  wind: 'The wind rises, and hurries everyone along.',
  storm: 'A storm breaks: one die each.',
};

const SPIRITS: Record<isle.Spirit, string> = {
  plenty: 'who pays no tolls',
  want: 'who pays dearer tolls and loses cash',
  mason: 'and will build on their land',
  gale: 'and will knock down buildings',
};

const WAIVERS: Record<isle.Waiver, string> = {
  plenty: 'thanks to Plenty',
  passport: 'thanks to a passport',
  closure: 'as the street is closed',
  hospital: 'as its owner is in hospital',
};

const a = (tool: isle.Tool) => `a ${names[tool].toLowerCase()}`;
const whose = (name: string) => name && `${name}’s `;
const pips = (dice: number[]) => list(dice.map(String));

export const log = ({ who, where, street, target }: Namer): Log => ({
  day_began: (it) => `Day ${n(it.round)} begins.`,
  index_rose: (it) => `Prices rise to ${n(it.index)}%.`,
  weather_turned: (it) => WEATHER[it.weather],
  turn_began: (it) => `${who(it.seat)} takes a turn.`,
  turn_missed: (it) =>
    `${who(it.seat)} ${it.hospital ? 'rests in hospital' : 'sleeps'}${it.left ? `, with ${count(it.left, 'turn')} more to miss` : ' for one last turn'}.`,
  rolled: ({ seat, dice, steps }) =>
    dice.length
      ? `${who(seat)} throws ${pips(dice)}, for ${count(steps, 'step')}.`
      : `${who(seat)} takes ${count(steps, 'step')}.`,
  stopped: ({ seat, square, shortfall }) => {
    const stop = `${who(seat)} stops at ${where(square)}`;
    if (!shortfall) return `${stop}.`;
    const [cost, cash] = [n(shortfall.cost), n(shortfall.cash)];
    if (shortfall.reason === 'toll') return `${stop} and owes ${cost}, with only ${cash} in cash.`;
    return `${stop}, but lacks the ${cost} in cash to ${shortfall.reason === 'land' ? 'buy it' : 'build'}.`;
  },
  interest_paid: (it) => `${who(it.seat)} earns ${n(it.amount)} in interest.`,
  points_gained: (it) => `${who(it.seat)} gains ${count(it.points, 'point')}.`,
  bought: ({ seat, square, from }) =>
    from === null
      ? `${who(seat)} buys ${where(square)}.`
      : `${who(seat)} seizes ${where(square)} from ${who(from)}.`,
  sold: (it) => `${who(it.seat)} sells ${where(it.square)}.`,
  raised: (it) => `${whose(who(it.owner))}${where(it.square)} rises to level ${it.level}.`,
  toppled: ({ square, owner, level }) =>
    `${whose(who(owner))}${where(square)} is knocked ${level ? `down to level ${level}` : 'flat'}.`,
  toll_waived: (it) =>
    `${who(it.seat)} pays no toll at ${where(it.square)}, ${WAIVERS[it.because]}.`,
  card_gained: ({ seat, card, from, points }) => {
    const what = card ? `a ${names[card]} card` : 'a card';
    if (from !== null) return `${who(seat)} takes ${what} from ${who(from)}.`;
    return points
      ? `${who(seat)} buys ${what} for ${count(points, 'point')}.`
      : `${who(seat)} finds ${what}.`;
  },
  card_played: ({ seat, card, on, against }) => {
    const play = `${who(seat)} plays ${names[card]}`;
    if (!against) return `${play}${on ? ` on ${target(on)}` : ''}.`;
    const [attack, sender] = [names[against.card], who(against.from)];
    return card === 'mirror'
      ? `${play}, and turns ${attack} back on ${sender}.`
      : `${play}, and stops ${sender}’s ${attack}.`;
  },
  struck: (it) => `${names[it.card]} strikes ${who(it.to)}.`,
  charmed: ({ seat, charm, turns }) => {
    if (!turns) return `${names[charm]} wears off ${who(seat)}.`;
    return `${who(seat)} ${charm === 'snail' ? 'must crawl' : 'goes toll-free'} for ${count(turns, 'turn')}.`;
  },
  spell_cast: ({ street: which, spell, days }) => {
    if (!days) return `The ${names[spell].toLowerCase()} on ${street(which)} ends.`;
    return `Tolls on ${street(which)} ${spell === 'festival' ? 'double' : 'stop'} for ${count(days, 'day')}.`;
  },
  tool_gained: ({ seat, tool, points }) =>
    points
      ? `${who(seat)} buys ${a(tool)} for ${count(points, 'point')}.`
      : `The pedlar gives ${who(seat)} ${a(tool)}.`,
  tool_used: ({ seat, tool, on }) =>
    on && 'square' in on
      ? `${who(seat)} places ${a(tool)} at ${target(on)}.`
      : `${who(seat)} uses ${a(tool)}.`,
  triggered: ({ seat, tool, square }) =>
    `${who(seat)} ${tool === 'bomb' ? 'picks up' : 'runs into'} ${a(tool)} at ${where(square)}.`,
  bomb_passed: ({ from, to }) =>
    to === null ? `${who(from)} is rid of the bomb.` : `${who(from)} hands the bomb to ${who(to)}.`,
  bomb_exploded: (it) => `The bomb goes off on ${who(it.seat)} at ${where(it.square)}.`,
  hospitalised: (it) => `${who(it.seat)} goes to hospital for ${count(it.turns, 'turn')}.`,
  shares_traded: (it) => {
    const shares = count(Math.abs(it.count), `${names[it.company]} share`);
    if (!it.price) return `The market gives ${who(it.seat)} ${shares}.`;
    return `${who(it.seat)} ${it.count < 0 ? 'sells' : 'buys'} ${shares} at ${n(it.price)}.`;
  },
  outlook_changed: (it) => `The outlook for ${names[it.company]} is now ${it.outlook}.`,
  lottery_drawn: ({ number, picks, winners, prize }) => {
    const picked = picks.map(([seat, pick]) => `${who(seat)} picked ${pick}`);
    const result = winners.length
      ? `${list(winners.map(who))} ${winners.length > 1 ? 'each win' : 'wins'} ${n(prize)}.`
      : 'The pot rolls over.';
    return `The lottery draws ${number}. ${picks.length ? `${list(picked)}. ` : ''}${result}`;
  },
  appeared: (it) => `${names[it.figure]} appears at ${where(it.square)}.`,
  vanished: (it) => `${names[it.figure]} leaves${it.host === null ? '' : ` ${who(it.host)}`}.`,
  possessed: (it) => `${names[it.spirit]} rides with ${who(it.seat)}, ${SPIRITS[it.spirit]}.`,
  stashed: (it) => `The thief hides ${n(it.loot)} in the cave.`,
  arrested: (it) => `The warden catches the thief, and ${n(it.loot)} goes to the pot.`,
  bankrupt: (it) =>
    `${who(it.seat)} can pay only ${n(it.paid)} of a toll of ${n(it.owed)} to ${who(it.creditor)}, and is bankrupt.`,
});

/** `name` is the payer, or failing that the payee. */
export const payments = ({ who }: Namer): Payments => ({
  salary: (name, sum) => `${name} collects ${sum} at the harbour.`,
  land: (name, sum, { to }) =>
    `${name} pays ${to === null ? '' : `${who(to)} `}${sum} for the land.`,
  building: (name, sum) => `${name} pays ${sum} to build.`,
  toll: (name, sum, { to }) => `${name} pays a toll of ${sum} to ${who(to)}.`,
  sale: (name, sum) => `${name} gets ${sum} for the land.`,
  savings: (name, sum, { to }) => `${name} ${to === null ? 'deposits' : 'withdraws'} ${sum}.`,
  dividend: (name, sum) => `${name} gets ${sum} in dividends.`,
  ticket: (name, sum) => `${name} buys a ticket for ${sum}.`,
  prize: (name, sum) => `${name} collects a prize of ${sum}.`,
  levy: (name, sum, { to }) => `${name} pays a levy of ${sum} to ${who(to)}.`,
  spirit: (name, sum, { to }) =>
    to === null ? `Want takes ${sum} from ${name}.` : `Plenty gives ${name} ${sum}.`,
  theft: (name, sum) => `The thief robs ${name} of ${sum}.`,
  hoard: (name, sum) => `${name} finds ${sum} in the cave.`,
  forfeit: (name, sum) => `${name} leaves ${sum} to the island.`,
  script: (name, sum, { from, to }) =>
    from === null
      ? `${name} gets ${sum}.`
      : `${name} pays ${sum}${to === null ? '' : ` to ${who(to)}`}.`,
});

export const deeds = ({ who, where, say }: Namer): Deeds => ({
  said: (it) => say(it.words),
  threw: (it) => `a die with ${count(it.sides, 'side')} shows ${n(it.result)}.`,
  answered: (it) => `${who(it.seat)} answers “${say(it.words)}”.`,
  carried: (it) => `${who(it.seat)} is taken to ${where(it.to)}.`,
  gave_tool: (it) => `${who(it.seat)} gets ${a(it.tool)}.`,
  moved: ({ path }) => {
    const end = path.at(-1);
    return end === undefined ? 'gone from the map.' : `now at ${where(end)}.`;
  },
  quest_began: (it) => `${who(it.seat)} takes on a quest, “${say(it.words)}”.`,
  quest_ended: (it) => {
    if (it.done) return `${who(it.seat)} completes the quest.`;
    return `${who(it.seat)} fails the quest, as ${it.lapse === 'out_of_time' ? 'time has run out' : 'it is called off'}.`;
  },
  switched_off: () =>
    'a mistake in this map has put it out of order. The match goes on without it.',
});

export const refusals = ({ where }: Namer): Refusals => ({
  not_now: () => 'You cannot do that just now.',
  short_of_cash: (it) => `That costs ${n(it.cost)}, and you have ${n(it.cash)}.`,
  short_of_points: (it) => `That costs ${count(it.cost, 'point')}, and you have ${n(it.points)}.`,
  out_of_range: (it) => (it.most ? `Choose from 1 to ${n(it.most)}.` : 'You have none of that.'),
  no_such_card: (it) => `You hold no ${names[it.card]} card.`,
  no_such_tool: (it) => `You have no ${names[it.tool].toLowerCase()}.`,
  one_card: () => 'You may play only one card a turn.',
  bad_card_target: (it) => `${names[it.card]} cannot be played on that now.`,
  bad_tool_target: (it) => `You cannot use ${a(it.tool)} there now.`,
  too_many_trades: (it) => `You may trade only ${count(it.limit, 'time')} a turn.`,
  no_room: (it) => `You may hold only ${n(it.limit)} of those.`,
  not_on_offer: (it) => `This shop has no ${names[it.card]} card for you.`,
  no_road: (it) => `No road leads from here to ${where(it.square)}.`,
  not_that_plot: (it) => `${where(it.square)} is not one of the plots to choose from.`,
});

import { list, number as n } from '../../../text/language';
import { HOTEL } from '../shapes';
import { help } from './en-help';
import { log, refusals } from './en-sentences';

const houses = (count: number) => (count === 1 ? '1 house' : `${count} houses`);

export const en = {
  name: 'Tycoon',
  chart: 'Net worth',
  log,
  refusals,
  help,
  /** Translations of what a board file says, by its own words. */
  printed: new Map<string, string>(),

  board: {
    label: 'Board',
    keys: 'The arrow keys, Page Up and Page Down move along the squares. Home goes to your token.',
    you: 'You',
    inJail: 'In jail',
    round: (round: number, most: number) => `Round ${n(round)} of ${n(most)}`,
    stock: (houses: number, hotels: number) => `Bank: houses ${houses}, hotels ${hotels}`,
    jackpot: (amount: number) => `Jackpot ${n(amount)}`,
    dice: (first: number, second: number) => `Dice: ${first} and ${second}`,
    square: (name: string, facts: string[]) => [name, ...facts].join(', '),
    owner: (name: string) => `owned by ${name}`,
    level: (level: number) => (level === HOTEL ? 'a hotel' : houses(level)),
    mortgaged: 'mortgaged',
    visitors: (names: string[]) => `with ${list(names)}`,
  },

  players: {
    worth: (amount: number) => `Net worth ${n(amount)}`,
    cash: (amount: number) => `Cash ${n(amount)}`,
    jailed: 'in jail',
    holdings: (name: string) => `Deeds of ${name}`,
    none: 'No deeds yet.',
    releaseCard: (deck: string) => `Release card (${deck})`,
  },

  prompt: {
    label: 'Your move',
    turnOf: (name: string) => `Your turn, ${name}`,
    jailed: 'You are in jail',
    jailHint: (nth: number, most: number, fine: number) =>
      `A double sets you free. This is try ${nth} of ${most}; after the last you pay ${n(fine)}.`,
    again: (most: number) => `A double earns another throw, but ${most} in a row mean jail.`,
    moving: (name: string) => `${name} is moving`,
    hold: 'One moment…',
    canBuild: 'You can build on the streets marked +.',
    toTalk: 'Write a message',
    roll: 'Roll the dice',
    payFine: (fine: number) => `Pay the fine of ${n(fine)}`,
    useRelease: 'Use a release card',
    forSale: (square: string) => `${square} is for sale`,
    buy: (price: number) => `Buy for ${n(price)}`,
    decline: 'Decline',
    short: 'You are short of cash. Mortgage or trade to raise it.',
    seeDeed: 'See the deed',
    done: 'Anything else?',
    endTurn: 'End turn',
    inherited: (square: string) => `${square} comes to you mortgaged`,
    inheritHint: (interest: number, lift: number) =>
      `Keeping the mortgage costs ${n(interest)} now, and still ${n(lift)} to lift later.`,
    keep: 'Keep the mortgage',
    myDeeds: 'My deeds',
    trade: 'Trade',
  },

  auction: {
    title: (square: string) => `Auction: ${square}`,
    noBid: (price: number) => `No bid yet. The printed price is ${n(price)}.`,
    leads: (name: string, amount: number) => `${name} leads with ${n(amount)}.`,
    stillIn: (names: string[]) => `Still in: ${list(names)}`,
    bidders: 'Still in',
    hint: (cash: number) => `You have ${n(cash)}. Passing is final.`,
    short: (cash: number) => `You have ${n(cash)}. Sell or mortgage to bid higher.`,
    quick: (amount: number) => `Bid ${n(amount)}`,
    amount: 'Your bid',
    bid: 'Bid',
    pass: 'Pass',
  },

  debt: {
    toBank: (amount: number) => `You owe the bank ${n(amount)}`,
    toPlayer: (amount: number, name: string) => `You owe ${n(amount)} to ${name}`,
    toRaise: (amount: number) => `Still to raise: ${n(amount)}.`,
    hint: (most: number) =>
      `Or choose from your deeds, or trade. You can reach ${n(most)}, and pay as soon as you have enough.`,
    raising: (name: string, amount: number) =>
      `${name} is in debt, with ${n(amount)} still to raise.`,
    hopeless: (amount: number) =>
      `Selling and mortgaging everything would leave you with ${n(amount)}.`,
    sell: (square: string) => `Sell a building on ${square}`,
    mortgage: (square: string) => `Mortgage ${square}`,
    bankrupt: 'Go bankrupt',
    confirmTitle: 'Go bankrupt?',
    confirmBody: 'You hand over all that you own and leave the match for good.',
  },

  deed: {
    unowned: 'For sale',
    owner: (name: string) => `Owned by ${name}`,
    mortgagedBy: (name: string) => `Mortgaged by ${name}`,
    railway: 'Station',
    utility: 'Utility',
    price: (amount: number) => `Price ${n(amount)}`,
    rent: 'Rent',
    wholeGroup: 'With the whole group',
    withLevel: (level: number) => (level === HOTEL ? 'With a hotel' : `With ${houses(level)}`),
    withOwned: (count: number) => `Rent with ${count} owned`,
    timesThrow: (times: number) => `${times} × the throw`,
    houseCost: 'Each building costs',
    mortgageValue: 'Mortgage value',
    build: (cost: number) => `Build for ${n(cost)}`,
    sell: (gain: number) => `Sell a building for ${n(gain)}`,
    mortgage: (gain: number) => `Mortgage for ${n(gain)}`,
    unmortgage: (cost: number) => `Lift the mortgage for ${n(cost)}`,
    buildHint:
      'Build evenly, on a whole group free of mortgages. To mortgage, first sell the group’s buildings.',
    mortgagedHint: 'A mortgaged deed charges no rent.',
    previous: (square: string) => `Previous square: ${square}`,
    next: (square: string) => `Next square: ${square}`,
    start: (salary: number) => `Reaching or passing this square pays a salary of ${n(salary)}.`,
    card: 'Whoever lands here draws a card and does as it says.',
    tax: (amount: number) => `Whoever lands here pays ${n(amount)}.`,
    jail: (fine: number) =>
      `Landing here is only a visit. A prisoner leaves by a double, a release card or a fine of ${n(fine)}.`,
    goToJail: 'Whoever lands here goes straight to jail, with no salary.',
    rest: 'A quiet place. Nothing happens here.',
    jackpot: (amount: number) => `Whoever lands here takes the jackpot, now ${n(amount)}.`,
  },

  trade: {
    title: 'Make an offer',
    counterTitle: 'Make a counter-offer',
    partner: 'Trade with',
    give: 'You give',
    take: 'You get',
    cash: 'Cash',
    atMost: (amount: number) => `Up to ${n(amount)}`,
    send: 'Send the offer',
    hint: 'A deed or a card must change hands. A group with buildings cannot be traded.',
    received: (name: string) => `${name} makes you an offer`,
    sent: (name: string) => `Your offer to ${name}`,
    notNow: 'No offer can be made at this moment. Your draft stays here.',
    offer: (from: string, to: string) => `Offer from ${from} to ${to}`,
    gives: (name: string) => `${name} gives`,
    money: (amount: number) => `${n(amount)} in cash`,
    nothing: 'nothing',
    accept: 'Accept',
    reject: 'Reject',
    withdraw: 'Withdraw',
    counter: 'Counter',
    amend: 'Amend',
  },
};

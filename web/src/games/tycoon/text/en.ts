import { list, number as n } from '../../../text/language';
import { HOTEL } from '../shapes';
import { help } from './en-help';
import { causes, log, refusals } from './en-sentences';

const houses = (count: number) => (count === 1 ? '1 house' : `${count} houses`);

export const en = {
  name: 'Tycoon',
  chart: 'Net worth',
  log,
  causes,
  refusals,
  help,
  /** Translations of what a board file says, by its own words. */
  printed: new Map<string, string>(),

  board: {
    label: 'Board',
    keys: 'The arrow keys, Page Up and Page Down move along the squares. Home goes to your token.',
    you: 'You',
    inJail: 'In jail',
    visiting: 'Just visiting',
    round: (round: number, most: number) => `Round ${n(round)} of ${n(most)}`,
    stock: (houses: number, hotels: number) => `Bank: houses ${houses}, hotels ${hotels}`,
    jackpot: (amount: number) => `Jackpot ${n(amount)}`,
    dice: (first: number, second: number) => `Dice: ${first} and ${second}`,
    square: (name: string, facts: string[]) => [name, ...facts].join(', '),
    owner: (name: string) => `owned by ${name}`,
    level: (level: number) => (level === HOTEL ? 'a hotel' : houses(level)),
    mortgaged: 'mortgaged',
    rent: (rent: string) => `rent ${rent}`,
    cost: (amount: number) => `costs ${n(amount)}`,
    buildable: 'you can build',
    visitors: (names: string[]) => `with ${list(names)}`,
  },

  players: {
    worth: (amount: number) => `Net worth ${n(amount)}`,
    cash: (amount: number) => `Cash ${n(amount)}`,
    holdings: (name: string) => `Deeds of ${name}`,
    none: 'No deeds yet.',
    releaseCard: (deck: string) => `Release card (${deck})`,
  },

  prompt: {
    label: 'Your move',
    turnOf: (name: string) => `Your turn, ${name}`,
    jailed: (nth: number, most: number) => `You are in jail: try ${nth} of ${most}`,
    jailHint: (fine: number) => `Throw a double, or pay ${n(fine)} after the last try.`,
    again: (most: number) => `A double earns another throw, but ${most} in a row mean jail.`,
    moving: (name: string) => `${name} is moving`,
    hold: 'One moment…',
    offered: (name: string) => `${name} has made you an offer. The lit button opens it.`,
    canBuild: 'You can build on the streets marked +.',
    roll: 'Roll the dice',
    payFine: (fine: number) => `Pay the fine of ${n(fine)}`,
    useRelease: 'Use a release card',
    forSale: (square: string) => `${square} is for sale`,
    buy: (price: number) => `Buy for ${n(price)}`,
    decline: 'Decline',
    youHave: (cash: number) => `You have ${n(cash)}.`,
    short: (cash: number) => `You have only ${n(cash)}. Mortgage or trade to raise more.`,
    seeDeed: 'See the deed',
    done: 'Trade or manage your deeds, or end your turn.',
    endTurn: 'End turn',
    inherited: (square: string) => `${square} comes to you mortgaged`,
    inheritHint: (interest: number, lift: number) =>
      `Keeping the mortgage costs ${n(interest)} now, and still ${n(lift)} to lift later.`,
    keep: (interest: number) => `Keep it for ${n(interest)}`,
    lift: (cost: number) => `Lift the mortgage for ${n(cost)}`,
    myDeeds: 'My deeds',
    trade: 'Trade',
    offers: (count: number) => (count === 1 ? '1 offer' : `${count || 'No'} offers`),
  },

  result: {
    jailed: 'You were sent to jail',
    stayed: 'No double, so you stay in jail',
    visiting: 'You are just visiting the jail',
    bought: (square: string, price: number) => `You bought ${square} for ${n(price)}`,
    won: (square: string, price: number) => `You won ${square} for ${n(price)}`,
    lost: (name: string, square: string, price: number) => `${name} won ${square} for ${n(price)}`,
    unsold: (square: string) => `Nobody bid for ${square}`,
    declined: (square: string) => `You declined ${square}`,
    paid: (amount: number, name: string, cause: string) =>
      `You paid ${n(amount)} to ${name} ${cause}`,
    paidBank: (amount: number, cause: string) => `You paid ${n(amount)} ${cause}`,
    jackpot: (amount: number) => `You took the jackpot of ${n(amount)}`,
    drew: 'You drew a card',
    cardCost: (amount: number) => `A card cost you ${n(amount)}`,
    cardBrought: (amount: number) => `A card brought you ${n(amount)}`,
    at: (square: string) => `You are at ${square}`,
    atHome: (square: string) => `You are at your own ${square}`,
    mortgaged: (square: string) => `${square} is mortgaged, so no rent was due`,
    rentFree: (square: string) => `No rent was due at ${square}`,
  },

  ending: {
    lastLeft: (name: string) => `Everyone but ${name} has gone bankrupt or resigned.`,
    limit: (rounds: number) => `Round ${n(rounds)} was the last, so the highest net worth wins.`,
    measure: 'Net worth: cash, deeds and buildings',
    out: 'out',
    bankrupt: (amount: number, creditor: string | null, cause: string) =>
      `You went bankrupt, owing ${n(amount)} to ${creditor ?? 'the bank'} ${cause}.`,
  },

  auction: {
    title: (square: string) => `Auction: ${square}`,
    noBid: 'No bid yet.',
    leads: (name: string, amount: number) => `${name} leads with ${n(amount)}.`,
    status: (lead: string, price: number) => `${lead} Price ${n(price)}.`,
    range: (least: number, most: number) => `${n(least)} to ${n(most)}`,
    short: 'Sell or mortgage to bid higher',
    leading: 'You lead',
    passed: 'You have passed',
    amount: 'Your bid',
    bid: 'Bid',
    pass: 'Pass',
  },

  orders: {
    title: 'Standing orders',
    count: (kinds: number) => (kinds ? `Orders: ${kinds}` : 'Orders'),
    about: 'They play for you, even with this page closed. Nobody else can see them.',
    amount: 'Your limit',
    limit: (most: number) => `Limit: ${n(most)}`,
    upTo: (most: number) => `Up to ${n(most)}`,
    upToHint: 'Outbid the others for me up to this amount, and then pass',
    bidsUpTo: (most: number) => `Bidding up to ${n(most)} for you`,
    passes: 'You will pass',
    noBidNow: 'Outbid the others for me, and then pass:',
    noBidAhead: 'If it is auctioned, bid for me:',
    cancelBid: 'Cancel the highest bid',
    endTurn: 'End my turns for me',
    endTurnHint: 'Unless I have an offer to answer, or could build or lift a mortgage.',
    roll: 'Roll for me',
    rollHint: 'It ends those turns too. It waits for me in jail, and whenever I have a choice.',
    rollsUntil: (round: number) => `Rolling for you up to round ${n(round)}`,
    rounds: (count: number) => (count === 1 ? '+1 round' : `+${count} rounds`),
    cancelRolls: 'Stop rolling for me',
    ahead: 'Bids for later auctions',
    aheadHint: (deeds: number) =>
      deeds
        ? `For each unsold deed without one (${deeds}). A deed’s own card takes any amount.`
        : 'Every unsold deed has one. Choose a deed to change it.',
    halfPrice: 'Half price',
    fullPrice: 'Full price',
    cancelAhead: 'Cancel the bids for later auctions',
    cancelAll: 'Cancel all orders',
  },

  debt: {
    toBank: (amount: number, cause: string) => `You owe the bank ${n(amount)} ${cause}`,
    toPlayer: (amount: number, name: string, cause: string) =>
      `You owe ${n(amount)} to ${name} ${cause}`,
    toRaise: (amount: number) => `Still to raise: ${n(amount)}`,
    hint: (cash: number, short: number, most: number) =>
      `You have ${n(cash)}, and are ${n(short)} short. Your deeds can bring you up to ${n(most)}.`,
    hopeless: (cash: number, short: number, most: number) =>
      `You have ${n(cash)}, and are ${n(short)} short. Your deeds bring you only to ${n(most)}. Trade, or give up.`,
    raising: (name: string, amount: number) =>
      `${name} is in debt, with ${n(amount)} still to raise.`,
    sell: (square: string, levels: number, gain: number) =>
      levels === 1
        ? `Sell a building on ${square} for ${n(gain)}`
        : `Sell ${levels} buildings in the group of ${square} for ${n(gain)}`,
    mortgage: (square: string, gain: number) => `Mortgage ${square} for ${n(gain)}`,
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
    build: 'Build',
    sell: (levels: number) => (levels === 1 ? 'Sell' : `Sell ${levels}`),
    mortgage: 'Mortgage',
    unmortgage: 'Lift',
    costs: (amount: number) => `for ${n(amount)}`,
    brings: (amount: number) => `for ${n(amount)}`,
    jailedHint: 'It charges no rent while its owner is in jail.',
    buildHint:
      'Build evenly, on a whole group free of mortgages. To mortgage, first sell the group’s buildings.',
    mortgagedHint: 'A mortgaged deed charges no rent.',
    previous: (square: string) => `Previous square: ${square}`,
    next: (square: string) => `Next square: ${square}`,
    start: (salary: number, landing: number) =>
      salary === landing
        ? `Reaching or passing this square pays a salary of ${n(salary)}.`
        : `Passing this square pays a salary of ${n(salary)}, and stopping on it ${n(landing)}.`,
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
    mortgaged: (interest: number) => `mortgaged, ${n(interest)} interest`,
    yourInterest: (amount: number) =>
      `This trade also costs you ${n(amount)} in interest at once, or more if you lift the mortgages.`,
    theirInterest: (name: string, amount: number) =>
      `${name} would owe ${n(amount)} in interest on the mortgages.`,
    staysOpen: 'Close this to put the offer aside. It stays open while play goes on.',
    answerLater: 'No offer can be answered at this moment.',
    unacceptable: 'One side cannot meet these terms at present.',
    changed: 'The offer has changed.',
    gone: 'The offer is no longer open.',
    seeNew: 'See the new offer',
    nextOffer: 'Next offer',
    keepDraft: 'Go on with my draft',
    accept: 'Accept',
    reject: 'Reject',
    withdraw: 'Withdraw',
    counter: 'Counter',
    amend: 'Amend',
  },
};

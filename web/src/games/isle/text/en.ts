import type { Card, Figures, Tool } from '../../../generated/isle';
import { list, number as n } from '../../../text/language';
import { help } from './en-help';
import { count, effects, idle, names } from './en-pieces';
import { deeds, log, payments, refusals } from './en-sentences';

const inDays = (days: number) => (days === 1 ? 'tomorrow' : `in ${days} days`);

export const en = {
  name: 'Isle',
  chart: 'Net worth',
  names,
  effects,
  idle,
  log,
  payments,
  deeds,
  refusals,
  help,
  plot: (street: string, nth: number) => `${street} ${nth}`,
  steps: (steps: number) => count(steps, 'step'),
  points: (points: number) => count(points, 'point'),
  turnsLeft: (turns: number) => `${count(turns, 'turn')} left`,
  daysLeft: (days: number) => `${count(days, 'day')} left`,
  wholeNumber: (most: number) => `Enter a whole number from 1 to ${n(most)}.`,
  level: (level: number) => (level ? `Level ${level}` : 'Bare land'),
  groups: {
    cards: 'Cards',
    tools: 'Tools',
    spirits: 'Spirits',
    wanderers: 'Wanderers',
    weather: 'Weather',
    squares: 'Squares',
  },

  prompt: {
    waiting: (who: string[]) => `Waiting for ${list(who)}`,
    moving: (name: string) => `${name} is on the move`,
    turn: 'Your turn',
    lastTurn: 'Your last turn',
    roll: (dice: number, only: boolean) =>
      only ? 'Roll the die' : `Roll ${dice} ${dice === 1 ? 'die' : 'dice'}`,
    crawl: 'Crawl one square',
    turnHint: (cards: boolean, tools: boolean): string => {
      if (cards && tools) return 'Roll, or first play a card or use a tool.';
      if (cards || tools) return `Roll, or first ${cards ? 'play a card' : 'use a tool'}.`;
      return 'Roll to walk on.';
    },
    labelled: (name: string, words: string) => `${name}: ${words}`,
    fork: 'Which way?',
    stepsLeft: (steps: number) => `${count(steps, 'step')} to go.`,
    compass: [
      'East',
      'South-east',
      'South',
      'South-west',
      'West',
      'North-west',
      'North',
      'North-east',
    ],
    forSale: (square: string) => `${square} is for sale`,
    buy: (price: number) => `Buy for ${n(price)}`,
    improve: (square: string) => `Build on ${square}?`,
    build: (level: number, cost: number) => `Build level ${level} for ${n(cost)}`,
    youHave: (cash: number) => `You have ${n(cash)}.`,
    onStreet: (own: number, all: number) => `You own ${own} of the ${all} plots on this street.`,
    pass: 'No, thanks',
    seeStreet: 'See the tolls',
    pick: (card: string) => `${card}: choose a plot`,
    wreck: (square: string) => `Wreck ${square}`,
    seize: (square: string, price: number) => `Seize ${square} for ${n(price)}`,
    spare: 'Spare them',
    debt: (amount: number, name: string) => `You owe ${name} a toll of ${n(amount)}`,
    gone: (savings: number, shares: number): string => {
      const parts = [savings && `savings (${n(savings)})`, shares && `shares (${n(shares)})`];
      const gone = parts.filter((it) => it !== 0);
      return gone.length ? `Your ${list(gone)} have gone towards it.` : 'Your cash falls short.';
    },
    inDebt: (name: string, amount: number) => `${name} is selling land to raise ${n(amount)}.`,
    toRaise: (amount: number) => `Still to raise: ${n(amount)}.`,
    sell: (square: string, price: number) => `Sell ${square} for ${n(price)}`,
    target: 'Target',
    orMap: 'Choose here or on the map.',
  },

  landing: {
    hazards: {
      roadblock: 'Stopped by a roadblock',
      mine: 'Mine: to hospital',
      bomb: 'Your bomb goes off',
    } as Partial<Record<Tool, string>>,
    takesBomb: 'Pick up a bomb',
    meets: (spirit: string) => `Meet ${spirit}`,
    free: 'No toll',
    or: '; or ',
    forksAgain: (risks: string[]) =>
      `More forks ahead${risks.length ? `. At worst: ${risks.join(' · ')}` : ''}`,
  },

  attack: {
    /** What each attack would do, as its victim reads it. */
    threats: (it: Figures, levy: number): Partial<Record<Card, string>> => ({
      levy: `You would lose ${n(levy)}, which is ${it.levy_percent}% of your cash.`,
      lullaby: `You would sleep through ${count(it.lullaby_turns, 'turn')}.`,
      snail: `You would move just one square a turn, for ${count(it.snail_turns, 'turn')}.`,
      pilfer: 'You would lose one of your cards, at random.',
      wreck: `One of your buildings could lose up to ${count(it.wreck_levels, 'level')}.`,
      seize: 'You could be made to sell one of your plots, at today’s price.',
    }),
    onYou: (name: string, card: string) => `${name} aims ${card} at you`,
    backOnYou: (name: string, card: string) => `${name} turns ${card} back on you`,
    chain: 'The attack so far',
    played: (name: string, card: string) => `${name} plays ${card}`,
    suffer: 'Let it happen',
    defenceless: 'You hold no Shield or Mirror. You are asked anyway, so that nobody can tell.',
  },

  bank: {
    title: 'At the bank',
    holdings: (cash: number, savings: number) => `Cash ${n(cash)}, savings ${n(savings)}.`,
    terms: (percent: number, days: number | null) =>
      days
        ? `Next interest: ${percent}%, ${inDays(days)}.`
        : 'The match ends before any more interest.',
    amount: 'Amount',
    deposit: (amount: number | null) => (amount ? `Deposit ${n(amount)}` : 'Deposit'),
    withdraw: (amount: number | null) => (amount ? `Withdraw ${n(amount)}` : 'Withdraw'),
    leave: 'Walk on',
  },

  shop: {
    title: (points: number) => `The shop: you have ${count(points, 'point')}`,
    wares: 'For sale',
    hint: 'Choose anything to see what it does.',
    buy: (name: string, points: number) => `Buy ${name} for ${points}`,
    choose: 'Buy',
    sold: 'You have bought that card.',
    short: 'Too few points',
    full: 'No room for it',
    leave: 'Leave the shop',
  },

  lottery: {
    title: (pot: number) => `The lottery: ${n(pot)} to win`,
    number: (price: number) => `A ticket costs ${n(price)}. Your number is secret.`,
    choose: 'Choose a number',
    buy: (number: number, price: number) => `Buy no. ${number} for ${n(price)}`,
    pass: 'No ticket',
  },

  kit: {
    label: 'Your cards and tools',
    noCards: 'No cards',
    noTools: 'No tools',
    notNow: 'You can use it in your turn, before you roll.',
    oneCard: 'You have played your card for this turn.',
    noTarget: 'It cannot be used just now.',
    play: (card: string, target?: string) => `Play ${card}${target ? ` on ${target}` : ''}`,
    use: (tool: string) => `Use the ${tool.toLowerCase()}`,
    place: (square: string) => `Place it at ${square}`,
    walk: (steps: number) => `Walk ${count(steps, 'step')}`,
    reach: (squares: number) => `Range: ${count(squares, 'square')}.`,
    takes: (sum: number) => `Takes ${n(sum)}`,
    choose: 'Choose a target',
    unusable: 'Not now',
    back: 'Back',
  },

  market: {
    title: 'Shares',
    outlooks: { falling: 'Falling', steady: 'Steady', rising: 'Rising' },
    held: (shares: number) => `You hold ${shares}`,
    trade: 'Trade shares',
    count: 'Number of shares',
    standing: (outlook: string, shares: number) =>
      `Outlook: ${outlook.toLowerCase()}. You hold ${shares}.`,
    more: 'About shares',
    buy: (shares: number, sum: number) => `Buy ${shares} for ${n(sum)}`,
    sell: (shares: number, sum: number) => `Sell ${shares} for ${n(sum)}`,
    buyIdle: 'Buy',
    sellIdle: 'Sell',
    terms: (it: Figures) =>
      `Trade up to ${count(it.trades_a_turn, 'time')} a turn, before you roll, and hold up to ${it.most_shares} of each. Shares tend to follow their outlook.`,
    dividend: (percent: number, days: number | null) =>
      days
        ? `Next dividend: ${percent}%, ${inDays(days)}.`
        : 'The match ends before any more dividends.',
    closed: 'You can trade no more this turn.',
  },

  calendar: {
    title: 'The island today',
    day: (day: number) => `Day ${n(day)}`,
    of: (days: number) => `of ${n(days)}`,
    prices: 'Prices',
    pot: 'Pot',
    drawing: 'Lottery today',
    draw: (days: number | null) => (days ? `Lottery ${inDays(days)}` : 'No more lottery'),
    index: (index: number) =>
      `Prices stand at ${n(index)}%. Land, tolls and the harbour’s pay all rise as the players grow richer.`,
    payday: (days: number | null, pot: number) =>
      days
        ? `Interest, dividends and the lottery come ${inDays(days)}. The pot holds ${n(pot)}.`
        : 'The match ends before any more interest, dividends or lottery draws.',
    lastTime: 'Last time:',
    away: 'Away',
    at: (square: string) => `At ${square}`,
    riding: (name: string, turns: number) => `With ${name}, ${count(turns, 'turn')} left`,
    loot: (loot: number) => `He carries ${n(loot)}.`,
  },

  ending: {
    lastRuin: (name: string, creditor: string, owed: number) =>
      `${name} could not pay a toll of ${n(owed)} to ${creditor}, and only one player is left.`,
    out: 'Out',
    lastDay: (days: number) => `Day ${n(days)} was the last, so the highest net worth wins.`,
    measure: 'Net worth: cash, savings, shares and land',
    bankrupt: (name: string, owed: number, paid: number) =>
      `You owed ${name} a toll of ${n(owed)}, and all that you had came to ${n(paid)}.`,
  },

  players: {
    cash: 'Cash',
    savings: 'Savings',
    points: 'Points',
    worth: 'Worth',
    cards: 'Cards',
    land: 'Land',
    states: {
      lullaby: 'Asleep, and missing turns.',
      snail: 'Moves just one square a turn.',
      passport: 'Pays no tolls.',
      hospital: 'Misses turns, collects no tolls and cannot be attacked.',
    },
    noLand: 'No land yet.',
    fuse: (steps: number) => `${count(steps, 'step')} left`,
  },

  square: {
    unowned: (price: number) => `For sale at ${n(price)}`,
    owner: (name: string) => `Owned by ${name}`,
    toll: (toll: number) => `Toll ${n(toll)}`,
    due: (due: number) => `You would pay ${due ? n(due) : 'nothing'} to stop here now.`,
    price: (price: number) => `Price ${n(price)}`,
    ladder: 'What each plot adds to the toll',
    ladderHint: 'A visitor pays for all of the owner’s plots on this street.',
    building: (cost: number) => `Each level costs ${n(cost)}.`,
    spells: { festival: 'Tolls here are doubled.', closure: 'Nobody pays a toll here.' },
    street: 'On this street',
    here: 'Here now',
    hoard: (hoard: number) => `It holds ${n(hoard)}.`,
  },
};

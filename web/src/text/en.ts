import { codes, keys } from './en-refusals';
import { list } from './language';

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const en = {
  brand: 'Rondel',
  pageTitle: (title: string) => `${title} · Rondel`,
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  goHome: 'Go to the front page',
  reconnecting: 'Connection lost. Reconnecting…',
  tooManyPages: 'Too many pages are open. Waiting…',
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  refusals: { codes, keys },
  refused: (cause: string) => `${capital(cause)}.`,
  tooFast: (seconds: number) =>
    `That was too much at once. Try again in ${seconds < 90 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`}.`,
  unloaded: {
    title: 'This could not be loaded',
    body: 'Check your connection, then reload the page.',
  },
  lost: { title: 'There is no such page', body: 'Check the address, or start from the front.' },

  seat: {
    open: 'Open seat',
    deleted: 'Deleted player',
    numbered: (name: string, nth: number) => `${name} ${nth}`,
    botName: capital,
    levels: { beginner: 'Easy', steady: 'Medium', strong: 'Hard' },
    atLevel: (name: string, level: string) => `${name} (${level.toLowerCase()})`,
    otherBots: 'Other bots',
    you: 'you',
    bot: 'bot',
    standIn: 'stand-in',
    out: 'out',
    away: 'away',
    connected: 'Connected',
    timeLeft: 'Time left',
    spareTimeLeft: 'Spare time left',
    lowTime: 'Time is nearly up.',
    days: (days: number, hours: number) => (hours ? `${days} d ${hours} h` : `${days} d`),
    hours: (hours: number, minutes: number) =>
      minutes ? `${hours} h ${minutes} min` : `${hours} h`,
  },

  match: {
    players: 'Players',
    yourTurn: 'Your turn',
    turnOf: (name: string) => `${name}’s turn`,
    waitingFor: (names: string[]) => (names.length ? `Waiting for ${list(names)}` : 'One moment'),
    watching: 'Watching',
    practiceTag: 'Practice match',
    playedOnTag: (move: number) => `From move ${move}`,
    playedOn: (move: number) => `This match starts from move ${move} of another, with fresh luck.`,
    ratedTag: 'Rated match',
    practice: 'Practice match, with a set position or dice.',
    rated: 'Rated match. Two missed turns in a row resign.',
    standIn: (name: string) => `Time ran out, so a bot is playing for ${name}.`,
    comeBack: 'Take the seat back',
    playAs: 'Play as',
    overTo: (name: string) => `Over to ${name}`,
    playingAs: (name: string) => `Playing as ${name}`,
    switchTo: (name: string) => `Play as ${name}`,
    cover: 'Cover',
    covered: (name: string) => `What is private is covered. Only ${name} should look.`,
    uncover: (name: string) => `Show ${name}’s side`,
    catchingUp: 'This page was asleep. Catching up…',
    resign: 'Resign',
    resignTitle: (name: string) => `Resign as ${name}?`,
    resignBody: 'You leave the match for good, and can only watch the rest.',
    keepPlaying: 'Keep playing',
    missing: {
      title: 'There is no such match',
      body: 'Check that the link is whole, or ask for it again.',
    },
    abandoned: {
      title: 'This match was abandoned',
      body: 'Its players left it, or whoever runs this server ended it. You can start another from the front page.',
    },
    tooLong: {
      title: 'This match grew too long',
      body: 'It reached the most moves that a match may have, and ended without a result.',
    },
    failed: (entry: number | null) => ({
      title: 'This match has broken',
      body:
        entry === null
          ? 'The game met an error and cannot go on. Tell whoever runs this server.'
          : `The game met an error at entry ${entry} and cannot go on. Tell whoever runs this server.`,
    }),
    rulesMissing: {
      title: 'This server lacks the match’s rules',
      body: 'The match is kept safe. Ask whoever runs this server to bring its game back, then reload the page.',
    },
    unloaded: {
      title: 'The match could not be loaded',
      body: 'Check your connection, then reload the page. Nothing is lost.',
    },
  },

  tools: {
    label: 'Match tools',
    rules: 'Rules',
    rulesOf: (game: string) => `How to play ${game}`,
    sound: 'Sound',
    more: 'More',
    moreTitle: 'This match',
    playSounds: 'Play sounds',
    editCopy: 'Edit a copy',
    share: 'Invite a spectator',
    shareHint: 'Anyone with this link can watch.',
  },

  pause: {
    ask: 'Pause',
    title: 'Paused',
    asked: (names: string[]) => `${list(names)} would like a pause.`,
    awaiting: (names: string[]) => `Waiting for ${list(names)} to agree to a pause.`,
    agree: 'Agree',
    decline: 'Play on',
    withdraw: 'Withdraw',
    calledOff: 'No pause: the match goes on.',
    paused: 'The match is paused.',
    resume: 'Resume',
  },

  takeback: {
    ask: 'Take back',
    asked: (name: string) => `${name} would like to take a move back.`,
    awaiting: 'Waiting for the others to allow the takeback.',
    agree: 'Allow',
    decline: 'Refuse',
    refused: 'The takeback was refused.',
    withdraw: 'Withdraw',
  },

  rematch: {
    ask: 'Rematch',
    offered: (name: string) => `${name} offers a rematch.`,
    accept: 'Accept the rematch',
    go: 'Go to the rematch',
    acceptBriefly: 'Accept',
    decline: 'No thanks',
    off: 'The rematch was called off.',
  },

  herald: {
    label: 'Announcements',
    turnOf: (name: string) => `${name}, it is your move.`,
    next: (action: string) => `Next: ${action}.`,
    skipped: (count: number) => (count === 1 ? '1 line skipped.' : `${count} lines skipped.`),
    over: 'The match is over.',
  },

  result: {
    title: 'Standings',
    over: 'Match over',
    won: (names: string[]) => (names.length === 1 ? `${names[0]} wins` : `${list(names)} tie`),
    record: 'Download the record',
    again: 'Start another match',
  },

  exit: {
    title: 'You are out',
    placed: (place: number, seats: number) => `You are out, in place ${place} of ${seats}`,
    watch: 'You can stay and watch the rest.',
  },

  moves: {
    clock: (name: string) => `Time ran out for ${name}, so the clock moved.`,
    resignation: (name: string) => `${name} resigns.`,
    forfeit: (name: string) => `${name} forfeits for holding the match up.`,
    by: { clock: 'by the clock', stand_in: 'by a stand-in', order: 'by your order' },
  },

  news: {
    title: 'News',
    none: 'Nothing new.',
    openLog: 'Open the log',
    sheet: 'The match so far',
  },

  log: { title: 'Log', empty: 'Nothing has happened yet.', all: 'Show back to the first turn' },
};

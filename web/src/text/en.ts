import type { Code } from '../generated/protocol';
import { list } from './language';

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

const refusals: Partial<Record<Code, string>> = {
  unauthorized: 'The server no longer knows you. Reload the page to carry on as a new guest.',
  stale_ask: 'The game moved on before that arrived. Have another look.',
  match_full: 'Every seat has been taken. You can still watch.',
  match_over: 'This match is over.',
  rate_limited: 'That was too much at once. Wait a moment and try again.',
  unavailable: 'The server could not save that. Try again.',
};

export const en = {
  brand: 'Rondel',
  pageTitle: (title: string) => `${title} · Rondel`,
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  goHome: 'Go to the front page',
  reconnecting: 'Connection lost. Reconnecting…',
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  refusals,
  refused: (cause: string) => `${capital(cause)}.`,
  lost: { title: 'There is no such page', body: 'Check the address, or start from the front.' },

  guest: {
    name: 'Your name',
    playingAs: (name: string) => `Playing as ${name}`,
  },

  home: {
    title: 'Board games with friends',
    lead: 'Pick a game, send a link, and play. Nobody needs an account.',
    mine: 'Your matches',
    waiting: 'Waiting for players',
    playing: 'In play',
  },

  setUp: {
    title: 'Start a match',
    game: 'Game',
    players: (least: number, most: number) =>
      least === most ? `${least} players` : `${least} to ${most} players`,
    seats: 'Seats',
    seat: (nth: number) => `Seat ${nth}`,
    me: 'Me, on this screen',
    friend: 'A friend, by link',
    bot: (name: string) => `Bot: ${name}`,
    addSeat: 'Add a seat',
    removeSeat: (nth: number) => `Remove seat ${nth}`,
    clock: 'Clock',
    clocks: {
      usual: 'Only with friends',
      none: 'Untimed',
      brisk: '20 s a move, 2 min spare',
      easy: '60 s a move, 5 min spare',
      daily: 'A day a move',
    },
    pace: 'Bot pace',
    paces: { usual: 'Natural', quick: 'Quick', instant: 'Instant' },
    options: 'House rules',
    start: 'Start the match',
  },

  room: {
    title: 'Waiting for players',
    open: (count: number) =>
      count === 1
        ? 'The match starts when one more player joins.'
        : `The match starts when ${count} more players join.`,
    link: 'Invitation link',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'The link is selected: copy it from there.',
    onlyHere:
      'This link works only on this computer. To let other devices in, start the server with --listen 0.0.0.0:8080.',
    code: 'Join code',
    join: 'Join the match',
    orWatch: 'Or stay on this page to watch.',
    cancel: 'Cancel the match',
    cancelBody: 'The invitation will stop working.',
    keep: 'Keep waiting',
  },

  seat: {
    open: 'Open seat',
    numbered: (name: string, nth: number) => `${name} ${nth}`,
    botName: capital,
    you: 'you',
    bot: 'bot',
    standIn: 'stand-in',
    out: 'out',
    timeLeft: 'Time left',
    spareTimeLeft: 'Spare time left',
    days: (days: number, hours: number) => `${days} d ${hours} h`,
    hours: (hours: number, minutes: number) => `${hours} h ${minutes} min`,
  },

  match: {
    players: 'Players',
    yourTurn: 'Your turn',
    waitingFor: (names: string[]) => (names.length ? `Waiting for ${list(names)}` : 'One moment'),
    watching: 'Watching',
    practice: 'Practice match, with a set position or dice.',
    standIn: (name: string) => `Time ran out, so a bot is playing for ${name}.`,
    comeBack: 'Take the seat back',
    playAs: 'Play as',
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
      body: 'It was cancelled, never filled, or left by all its players.',
    },
    failed: (entry: number | null) => ({
      title: 'This match has broken',
      body:
        entry === null
          ? 'The game met an error and cannot go on. Tell whoever runs this server.'
          : `The game met an error at entry ${entry} and cannot go on. Tell whoever runs this server.`,
    }),
    noView: {
      title: 'This game cannot be shown here',
      body: 'The page has no table for it. It can still be played through the API.',
    },
    unloaded: {
      title: 'The match could not be loaded',
      body: 'Check your connection, then reload the page. Nothing is lost.',
    },
  },

  result: {
    title: 'Standings',
    won: (names: string[]) => (names.length === 1 ? `${names[0]} wins` : `${list(names)} tie`),
    record: 'Download the record',
    again: 'Start another match',
  },

  log: { title: 'Log', empty: 'Nothing has happened yet.', all: 'Show back to the first turn' },
};

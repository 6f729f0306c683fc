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

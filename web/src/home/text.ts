import { localise } from '../text/language';

const en = {
  title: 'Board games with friends',
  lead: 'Pick a game, send a link, and play. Nobody needs an account.',
  mine: 'Your matches',
  waiting: 'Waiting for players',
  playing: 'In play',
  playingAs: (name: string) => `Playing as ${name}`,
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
};

export const words = localise({ en, zh: en });

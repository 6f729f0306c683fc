// Turns events into the pictures that lie between two views.

import type { Event, Player, Seat, View } from '../../../generated/tycoon';
import type * as beats from '../../motion/beats';
import type { Tycoon } from '../shapes';

export type Beat = beats.Beat<Tycoon>;

const MS = { dice: 560, step: 125, longestWalk: 1200, jail: 650, card: 1100, coin: 620, deed: 320 };

function withPlayer(view: View, seat: Seat | null, change: (old: Player) => Partial<Player>): View {
  const players = view.players.map((old, nth) => (nth === seat ? { ...old, ...change(old) } : old));
  return { ...view, players };
}

function walk(view: View, event: Extract<Event, { type: 'moved' }>, told: number, ring: number) {
  const way = event.backwards ? ring - 1 : 1;
  const length = ((event.to - event.from + ring) * way) % ring;
  const ms = Math.min(MS.step, MS.longestWalk / length);
  return Array.from({ length }, (_, nth): Beat => {
    const at = (event.from + (nth + 1) * way) % ring;
    const there = withPlayer(view, event.seat, () => ({ at }));
    return { view: there, told, ms, event, cue: 'step', suspense: true };
  });
}

/** `told` counts the events before this one. A throw or a walk is told only once it is over. */
function act({ view, told }: beats.Picture<Tycoon>, event: Event, end: View, ring: number): Beat[] {
  const still = { view, told: told + 1, ms: 0, event };
  switch (event.type) {
    case 'turn_began':
      return [{ ...still, view: { ...view, turn: event.seat } }];
    case 'threw': {
      const thrown = { ...view, dice: event.dice };
      return [{ view: thrown, told, event, ms: MS.dice, cue: 'dice', suspense: true }];
    }
    case 'moved':
      return walk(view, event, told, ring);
    case 'jailed': {
      const at = end.players[event.seat]?.at ?? event.from;
      const held = withPlayer(view, event.seat, () => ({ at, jailed: true }));
      return [{ ...still, view: held, ms: MS.jail, cue: 'drop', suspense: true }];
    }
    case 'released':
      return [{ ...still, view: withPlayer(view, event.seat, () => ({ jailed: false })) }];
    case 'drew':
      return [{ ...still, ms: MS.card, cue: 'card', suspense: true }];
    case 'paid': {
      const less = withPlayer(view, event.from, ({ cash }) => ({ cash: cash - event.amount }));
      const more = withPlayer(less, event.to, ({ cash }) => ({ cash: cash + event.amount }));
      return [{ ...still, view: more, ms: MS.coin, cue: 'coin' }];
    }
    case 'bought':
    case 'built':
    case 'sold':
    case 'mortgaged':
    case 'unmortgaged':
    case 'traded': {
      // Rents follow from rules, so the deeds are taken whole from the server's view.
      const { deeds, rents, houses, hotels } = end;
      const cue = event.type === 'built' ? 'build' : undefined;
      return [{ ...still, view: { ...view, deeds, rents, houses, hotels }, ms: MS.deed, cue }];
    }
    default:
      return [];
  }
}

/** How events are acted out on a board of `ring` squares. */
export const actingOn =
  (ring: number): beats.Acting<Tycoon> =>
  (picture, event, end) =>
    act(picture, event, end, ring);

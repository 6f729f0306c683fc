// What flies, pops up and goes off over the map while an event is on show.

import type { Event, Seat, Square, View } from '../../../generated/isle';
import type { IconName } from '../art/pictures';

export type Effect =
  | { kind: 'flight'; icon: IconName; square: Square; to: Square }
  | { kind: 'note'; icon: IconName; square: Square; amount?: number }
  | { kind: 'card'; icon: IconName; square: Square }
  | { kind: 'blast' | 'ring'; square: Square };

export function effectsOf(event: Event, view: View): Effect[] {
  const at = (seat: Seat) => view.players[seat]?.square ?? 0;
  const note = (seat: Seat | null, icon: IconName, amount?: number): Effect[] =>
    seat === null ? [] : [{ kind: 'note', icon, square: at(seat), amount }];
  const flight = (from: Seat | null, to: Seat | null, icon: IconName): Effect[] =>
    from === null || to === null ? [] : [{ kind: 'flight', icon, square: at(from), to: at(to) }];

  switch (event.type) {
    case 'paid': {
      const { from, to, amount } = event;
      return [
        ...note(from, 'coin', -amount),
        ...note(to, 'coin', amount),
        ...flight(from, to, 'coin'),
      ];
    }
    case 'points_gained':
      return note(event.seat, 'points', event.points);
    case 'card_gained':
      return [...note(event.seat, event.card ?? 'card'), ...flight(event.from, event.seat, 'card')];
    case 'tool_gained':
      return note(event.seat, event.tool);
    case 'toll_waived':
      return note(event.seat, event.because);
    case 'turn_missed':
      return note(event.seat, event.hospital ? 'hospital' : 'lullaby');
    case 'card_played':
      return [{ kind: 'card', icon: event.card, square: at(event.seat) }];
    case 'possessed':
      return [{ kind: 'card', icon: event.spirit, square: at(event.seat) }];
    case 'struck':
      return flight(event.from, event.to, event.card);
    case 'bomb_passed':
      return flight(event.from, event.to, 'bomb');
    case 'triggered':
      return event.tool === 'mine'
        ? [{ kind: 'blast', square: event.square }]
        : note(event.seat, event.tool);
    case 'bomb_exploded':
    case 'toppled':
      return [{ kind: 'blast', square: event.square }];
    case 'bought':
    case 'sold':
    case 'raised':
    case 'appeared':
      return [{ kind: 'ring', square: event.square }];
    case 'tool_used':
      return [
        {
          kind: 'ring',
          square: event.on && 'square' in event.on ? event.on.square : at(event.seat),
        },
      ];
    case 'arrested': {
      const square = view.wanderers.find(({ wanderer }) => wanderer === 'warden')?.square ?? null;
      return square === null ? [] : [{ kind: 'card', icon: 'warden', square }];
    }
    case 'script': {
      const { deed } = event;
      if (deed.type === 'gave_tool') return note(deed.seat, deed.tool);
      const cheers = deed.type === 'quest_began' || (deed.type === 'quest_ended' && deed.done);
      return cheers ? note(deed.seat, 'flag') : [];
    }
    default:
      return [];
  }
}

// How long each of Isle's events is on show, and with what sound.

import type { Board, Deed, Event } from '../../../generated/isle';
import type { Cue } from '../../../ui/sound.svelte';
import type * as beats from '../../motion/beats';
import type { Isle } from '../shapes';
import { after } from './after';

export type Beat = beats.Beat<Isle>;

/** An event that is not listed takes no time. */
const TIMING: Partial<Record<Event['type'], [ms: number, cue?: Cue]>> = {
  rolled: [620, 'dice'],
  stepped: [170, 'step'],
  paid: [620, 'coin'],
  points_gained: [420, 'coin'],
  bought: [380],
  sold: [320],
  raised: [420, 'build'],
  toppled: [560, 'drop'],
  toll_waived: [600],
  card_gained: [420, 'card'],
  tool_gained: [420],
  card_played: [900, 'card'],
  struck: [560, 'drop'],
  spell_cast: [320],
  tool_used: [420, 'drop'],
  triggered: [620, 'drop'],
  bomb_passed: [420],
  bomb_exploded: [800, 'drop'],
  hospitalised: [700],
  turn_missed: [420],
  possessed: [600, 'card'],
  appeared: [200],
  lottery_drawn: [900, 'dice'],
  arrested: [600],
  bankrupt: [600, 'drop'],
};

const TIMING_OF_DEEDS: Partial<Record<Deed['type'], [ms: number, cue?: Cue]>> = {
  said: [500],
  carried: [600, 'step'],
  gave_tool: [420],
  moved: [200],
  quest_began: [420, 'card'],
  quest_ended: [420, 'card'],
};

const SUSPENSE = new Set<Event['type']>([
  'rolled',
  'stepped',
  'bomb_exploded',
  'hospitalised',
  'bankrupt',
]);
const ROAMING_STEP_MS = 90;

export const actingOn =
  (board: Board): beats.Acting<Isle> =>
  ({ view, told }, event, end) => {
    if (event.type === 'roamed') {
      return event.path.map((square) => ({
        view: after(view, { ...event, path: [square] }, end, board),
        told: told + 1,
        ms: ROAMING_STEP_MS,
        event,
      }));
    }
    const [ms = 0, cue] =
      (event.type === 'script' ? TIMING_OF_DEEDS[event.deed.type] : TIMING[event.type]) ?? [];
    return [
      {
        view: after(view, event, end, board),
        // A throw is told only once the dice are still.
        told: event.type === 'rolled' ? told : told + 1,
        ms,
        cue,
        event,
        suspense: SUSPENSE.has(event.type),
      },
    ];
  };

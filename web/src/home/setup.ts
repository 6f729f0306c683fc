// The choices of the new-match form, and what they mean on the wire.

import type { GameInfo, NewMatch, SeatSpec } from '../generated/protocol';

/** `undefined` leaves the choice to the server. */
export const CLOCKS = {
  usual: undefined,
  none: null,
  brisk: { ask_seconds: 20, bank_seconds: 120 },
  easy: { ask_seconds: 60, bank_seconds: 300 },
  daily: { ask_seconds: 86_400, bank_seconds: 0 },
} satisfies Record<string, NewMatch['clock']>;

export const PACES = { usual: undefined, quick: 200, instant: 0 };

const USUAL_SEATS = 4;

export const spareSeat = ({ bots }: GameInfo): SeatSpec => (bots[0] ? `bot:${bots[0]}` : 'open');

export function usualSeats(game: GameInfo): SeatSpec[] {
  const count = Math.max(game.min_seats, Math.min(USUAL_SEATS, game.max_seats));
  return ['me', ...Array<SeatSpec>(count - 1).fill(spareSeat(game))];
}

/** The part of JSON Schema that the form can show. */
interface Property {
  type?: unknown;
  title?: string;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  enum?: unknown[];
}

export interface Option extends Property {
  key: string;
  control: (typeof CONTROLS)[number];
}

const CONTROLS = ['integer', 'enum', 'boolean'] as const;

/** The options that have a control, like with like. The others keep their defaults. */
export function optionsOf(schema: unknown): Option[] {
  const properties = (schema as { properties?: Record<string, Property> } | null)?.properties ?? {};
  return CONTROLS.flatMap((control) =>
    Object.entries(properties)
      .filter(([, property]) => control === (property.enum ? 'enum' : property.type))
      .map(([key, property]) => ({ ...property, key, control })),
  );
}

/** `crypto.randomUUID` is missing on plain HTTP, and `getRandomValues` is not. */
export const freshKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

// A form whose list is ticked on the table, as three cards are for passing.

import type { Form } from '../../../generated/protocol';
import { fill, suggestion } from '../commands';
import { commandKey, isList } from '../parts/fields';
import { keyed } from '../parts/keys';
import type { Pressable } from '../parts/piece';

/** A tick names an item and which copy of it, so it holds even if the list changes meanwhile. */
export interface Ticking {
  form: Form;
  /** The tick that each piece makes. */
  ticks: ReadonlyMap<Pressable, string>;
  start: string[];
  least: number;
  most: number;
  /** Whether the list has it. */
  has(tick: string): boolean;
  allows(ticked: readonly string[]): boolean;
  /** The ticks that make `command`; null if none do. */
  ticksIn(command: unknown): string[] | null;
  commandFor(ticked: readonly string[]): unknown;
}

const numbered = (keys: (string | undefined)[]) => keyed(keys, String).map((it) => it.key);

function tickingOfForm(form: Form, things: Pressable[]): Ticking | undefined {
  const [field, another] = form.fields;
  if (field?.kind !== 'subset' || another || !field.of.length) return undefined;
  const listed = numbered(field.of.map(commandKey));
  const known = new Set(listed);

  const ticks = new Map<Pressable, string>();
  const own = numbered(things.map((it) => it.item));
  things.forEach((thing, nth) => {
    // All the pieces of an item that is listed once make the same tick.
    const tick = known.has(`1 ${thing.item}`) ? own[nth] : `0 ${thing.item}`;
    if (tick && known.has(tick)) ticks.set(thing, tick);
  });
  if (new Set(ticks.values()).size < known.size) return undefined;

  function ticksIn(command: unknown) {
    const list = field && suggestion({ ...form, command }, field);
    if (!isList(list) || commandKey(fill(form, () => list)) !== commandKey(command)) return null;
    const ticked = numbered(list.map(commandKey));
    return ticked.every((it) => known.has(it)) ? ticked : null;
  }
  const [least, most] = [field.min ?? 0, field.max ?? listed.length];
  return {
    form,
    ticks,
    start: ticksIn(form.command) ?? [],
    least,
    most,
    has: (tick) => known.has(tick),
    allows: ({ length }) => length >= least && length <= most,
    ticksIn,
    commandFor: (ticked) =>
      fill(form, () => field.of.filter((_, nth) => ticked.includes(listed[nth] ?? ''))),
  };
}

/** The first of the forms that has one field, with a piece for each of its items. */
export const tickingOf = (forms: readonly Form[], things: Pressable[]): Ticking | undefined =>
  forms.map((form) => tickingOfForm(form, things)).find((it) => it);

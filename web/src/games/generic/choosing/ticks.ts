// A form whose list is ticked on the table, as three cards are for passing.

import type { Form } from '../../../generated/protocol';
import { fill } from '../commands';
import { child } from '../json';
import { commandKey, isList } from '../parts/fields';
import type { Pressable } from '../parts/piece';

export interface Ticking {
  form: Form;
  /** Which place in the form's list each piece ticks. */
  places: ReadonlyMap<Pressable, number>;
  /** The places that begin ticked. */
  start: number[];
  least: number;
  most: number;
  /** The places that `command` has ticked; null if it is another command. */
  placesIn(command: unknown): number[] | null;
  commandFor(ticked: readonly number[]): unknown;
}

function tickingOfForm(form: Form, things: Pressable[]): Ticking | undefined {
  const [field, another] = form.fields;
  if (field?.kind !== 'subset' || another || !field.of.length) return undefined;
  const keys = field.of.map(commandKey);
  const copies = new Map<string | undefined, number[]>();
  keys.forEach((key, place) => copies.set(key, [...(copies.get(key) ?? []), place]));
  /** Hands out the places of each item in turn. An item that is listed once has many takers. */
  function dealer() {
    const dealt = new Map<string | undefined, number>();
    return (key: string | undefined) => {
      const [own = [], nth = 0] = [copies.get(key), dealt.get(key)];
      dealt.set(key, nth + 1);
      return own[own.length > 1 ? nth : 0];
    };
  }

  const [places, deal] = [new Map<Pressable, number>(), dealer()];
  for (const thing of things) {
    const place = deal(thing.item);
    if (place !== undefined) places.set(thing, place);
  }
  if (new Set(places.values()).size < keys.length) return undefined;

  const commandFor = (ticked: readonly number[]) =>
    fill(form, () => field.of.filter((_, place) => ticked.includes(place)));
  function placesIn(command: unknown) {
    const [list, deal] = [field?.path.split('.').filter(Boolean).reduce(child, command), dealer()];
    if (!isList(list) || commandKey(fill(form, () => list)) !== commandKey(command)) return null;
    return list.flatMap((item) => deal(commandKey(item)) ?? []);
  }
  const [least, most] = [field.min ?? 0, field.max ?? keys.length];
  return { form, places, least, most, start: placesIn(form.command) ?? [], placesIn, commandFor };
}

/** The first of the forms that has one field, with a piece for each of its items. */
export const tickingOf = (forms: readonly Form[], things: Pressable[]): Ticking | undefined =>
  forms.map((form) => tickingOfForm(form, things)).find((it) => it);

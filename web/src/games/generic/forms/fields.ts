// How a form's fields are arranged, and what they hold.

import type { Field, Form } from '../../../generated/protocol';
import { fixedPart, suggestion } from '../commands';

export type NumberField = Field & { kind: 'integer' };
export type SubsetField = Field & { kind: 'subset' };

/** A wider range gets a number and a slider. */
const WIDEST_STEPPER = 20;
/** This many steppers together stand side by side. */
const FEWEST_ABREAST = 3;
/** What a phone's prompt has room for. */
const INLINE = { fields: 2, items: 6, abreast: 6, itemsAlone: 16 };

export const isStepper = ({ min, max }: NumberField): boolean => max - min <= WIDEST_STEPPER;

/** The last step of a path, such as `wood` in `give.wood`. */
export const nameIn = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

export interface Section {
  /** The path of the table that its fields share; empty at the top of the command. */
  table: string;
  fields: Field[];
}

/** Each table comes where its first field does. A subset of nothing is left out. */
export function sectionsOf({ fields }: Form): Section[] {
  const shown = fields.filter((it) => it.kind === 'integer' || it.of.length);
  const sections: Section[] = [];
  for (const field of shown) {
    const table = field.path.slice(0, Math.max(0, field.path.lastIndexOf('.')));
    const home = (table ? sections : sections.slice(-1)).find((it) => it.table === table);
    if (home) home.fields.push(field);
    else sections.push({ table, fields: [field] });
  }
  return sections;
}

/** Whether the fields are counts of several goods, which stand side by side and have a total. */
export const areCounts = (fields: Field[]): fields is NumberField[] =>
  fields.length >= FEWEST_ABREAST &&
  fields.every((it) => it.kind === 'integer' && it.min >= 0 && isStepper(it));

/** Whether a form is small enough for the prompt. One that is all that is asked may be larger. */
export function fitsPrompt(form: Form, isAlone: boolean): boolean {
  const sections = sectionsOf(form);
  const fields = sections.flatMap((it) => it.fields);
  if (isAlone && sections.length === 1 && areCounts(fields)) return fields.length <= INLINE.abreast;
  const items = fields.flatMap((it) => (it.kind === 'subset' ? it.of : []));
  return (
    fields.length <= INLINE.fields && items.length <= (isAlone ? INLINE.itemsAlone : INLINE.items)
  );
}

/** A key for each item. Like items are told apart by how many came before. */
export function keysOf(items: readonly unknown[]): string[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const json = JSON.stringify(item);
    const nth = seen.get(json) ?? 0;
    seen.set(json, nth + 1);
    return `${json} ${nth}`;
  });
}

/** A key for each form that outlasts a change of its ranges. */
export const variantKeys = (forms: Form[]): string[] =>
  keysOf(forms.map((it) => fixedPart(it) ?? null));

export const clamp = ({ min, max }: NumberField, value: number): number =>
  Math.min(max, Math.max(min, value));

export function startingNumber(form: Form, field: NumberField): number {
  const given = suggestion(form, field);
  return typeof given === 'number' && given === clamp(field, given) ? given : field.min;
}

export function startingTicks(form: Form, field: SubsetField): string[] {
  const given = suggestion(form, field);
  return Array.isArray(given) ? keysOf(given) : [];
}

export const allowsCount = ({ min, max }: SubsetField, count: number): boolean =>
  count >= (min ?? 0) && count <= (max ?? Infinity);

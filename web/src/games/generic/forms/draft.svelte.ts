// What a player has filled in and not yet sent.

import type { Field, Form } from '../../../generated/protocol';
import type { Table } from '../../table';
import { fill } from '../commands';
import { allowsCount, clamp, isStepper, keysOf, startingNumber, startingTicks } from './fields';
import type { NumberField, SubsetField } from './fields';

/** It holds only what was changed, by path, so that the rest follows the ask. */
export class Draft {
  /** Its sheet is showing. */
  open = $state(false);
  /** The key of the form or the command that is chosen among several of one type. */
  variant = $state<string>();
  /** For choices: the key of the value that is picked for each field. */
  picks = $state.raw<Record<string, string>>({});
  #numbers = $state.raw<Record<string, number | null>>({});
  #ticks = $state.raw<Record<string, string[]>>({});
  #holders = 0;

  /** Null while a typed number is blank. A stepper keeps within its range as that changes. */
  number(form: Form, field: NumberField): number | null {
    const entered = own(this.#numbers, field.path);
    if (entered === undefined) return startingNumber(form, field);
    return isStepper(field) ? clamp(field, entered ?? field.min) : entered;
  }

  setNumber({ path }: NumberField, value: number | null): void {
    this.#numbers = { ...this.#numbers, [path]: value };
  }

  total(form: Form, fields: NumberField[]): number {
    return fields.reduce((sum, field) => sum + (this.number(form, field) ?? 0), 0);
  }

  /** The keys of the ticked items that are still on offer. */
  ticks(form: Form, field: SubsetField): string[] {
    const ticked = own(this.#ticks, field.path) ?? startingTicks(form, field);
    return keysOf(field.of).filter((key) => ticked.includes(key));
  }

  setTicks({ path }: SubsetField, keys: string[]): void {
    this.#ticks = { ...this.#ticks, [path]: keys };
  }

  /** Undefined while a subset has too few ticks, or too many. */
  command(form: Form): unknown {
    const isReady = (it: Field) =>
      it.kind === 'integer' || allowsCount(it, this.ticks(form, it).length);
    if (!form.fields.every(isReady)) return undefined;
    return fill(form, (field) => {
      if (field.kind === 'integer') return this.number(form, field);
      const ticked = this.ticks(form, field);
      return keysOf(field.of).flatMap((key, nth) => (ticked.includes(key) ? [field.of[nth]] : []));
    });
  }

  /** The handler for a form. `command` gives undefined until there is one to send. */
  sends(table: Table, command: () => unknown): (submit: SubmitEvent) => Promise<void> {
    return async (submit) => {
      submit.preventDefault();
      const complete = command();
      if (complete !== undefined && (await table.act(complete))) this.clear();
    };
  }

  clear(): void {
    this.open = false;
    this.variant = undefined;
    this.picks = {};
    this.#numbers = {};
    this.#ticks = {};
  }

  /**
   * Call it while controls show the draft, and what it returns when they go. If no others take their
   * place at once, the draft is dropped, unless the player was in its sheet: then that only closes.
   */
  hold(): () => void {
    this.#holders += 1;
    return () => {
      this.#holders -= 1;
      queueMicrotask(() => {
        if (this.#holders) return;
        if (this.open) this.open = false;
        else this.clear();
      });
    };
  }
}

/** A field may be called `constructor`. */
export const own = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

const drafts = new WeakMap<Table, Record<string, Draft>>();

/** The prompt is drawn anew when the turn comes or goes, so drafts are kept here, for each seat. */
export function draftOf(table: Table, kind: 'form' | 'choice', type: string | null): Draft {
  const kept = drafts.get(table) ?? {};
  drafts.set(table, kept);
  return (kept[JSON.stringify([table.seat, kind, type])] ??= new Draft());
}

// What an ask allows. Controls are enabled from these alone, so the browser holds no rules.

import type { Form } from '../generated/protocol';
import type { Ask } from './table';

type Tagged = { type: string };
type OfType<Command, Type> = Extract<Command, { type: Type }>;

export function choicesOf<Command extends Tagged, Type extends Command['type']>(
  ask: Ask<Command> | null,
  type: Type,
): OfType<Command, Type>[] {
  return (ask?.choices ?? []).filter((it): it is OfType<Command, Type> => it.type === type);
}

export function formsOf<Command extends Tagged, Type extends Command['type']>(
  ask: Ask<Command> | null,
  type: Type,
): (Form & { command: OfType<Command, Type> })[] {
  return (ask?.forms ?? []).filter(
    (form): form is Form & { command: OfType<Command, Type> } => form.command.type === type,
  );
}

/** Whether a command with no nested fields is among the choices. */
export function allows<Command extends Tagged>(ask: Ask<Command> | null, wanted: Command): boolean {
  const fields = Object.keys(wanted) as (keyof Command)[];
  return (ask?.choices ?? []).some((choice) => fields.every((it) => choice[it] === wanted[it]));
}

export function rangeOf(form: Form | undefined, path: string): { min: number; max: number } | null {
  const field = form?.fields.find((it) => it.path === path);
  return field?.kind === 'integer' ? { min: field.min, max: field.max } : null;
}

export function subsetOf<Item>(form: Form | undefined, path: string): Item[] {
  const field = form?.fields.find((it) => it.path === path);
  return field?.kind === 'subset' ? (field.of as Item[]) : [];
}

import type { Form } from '../../../generated/protocol';
import { rangeOf } from '../../asks';

export const mostOf = (form: Form | undefined, path: string): number =>
  rangeOf(form, path)?.max ?? 0;

/** The number, if the form allows it. */
export function allowed(form: Form | undefined, path: string, value: number | null): number | null {
  const range = rangeOf(form, path);
  if (!range || value === null || !Number.isInteger(value)) return null;
  return value >= range.min && value <= range.max ? value : null;
}

/** As `allowed`, but a whole number that is too great becomes the most that the form allows. */
export function upTo(form: Form | undefined, path: string, value: number | null): number | null {
  if (value === null || !Number.isInteger(value)) return null;
  return allowed(form, path, Math.min(value, mostOf(form, path)));
}

/** The form's command with a number that it allows, or null without one. */
export const filled = (
  form: Form | undefined,
  path: string,
  value: number | null,
): object | null =>
  form && value !== null ? { ...(form.command as object), [path]: value } : null;

import type { Form } from '../../../generated/protocol';
import { rangeOf } from '../../asks';

export const mostOf = (form: Form | undefined, path: string): number =>
  rangeOf(form, path)?.max ?? 0;

/** The form's command with this number in it, or null if the form does not allow that. */
export function filled(form: Form | undefined, path: string, value: number | null): object | null {
  const range = rangeOf(form, path);
  const fits =
    range && value !== null && Number.isInteger(value) && value >= range.min && value <= range.max;
  return fits ? { ...(form?.command as object), [path]: value } : null;
}

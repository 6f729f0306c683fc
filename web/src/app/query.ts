import { address } from './address';

export type Query = Record<string, string | null>;

export const currentQuery = (): Query => Object.fromEntries(new URLSearchParams(location.search));

/** The present address with these parameters changed. */
export function withQuery(changes: Query): string {
  const pairs = Object.entries({ ...currentQuery(), ...changes });
  const search = String(new URLSearchParams(pairs.filter((it): it is [string, string] => !!it[1])));
  return address(location.pathname + (search && `?${search}`));
}

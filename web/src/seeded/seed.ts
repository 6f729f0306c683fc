export const LAST_SEED = 2 ** 32 - 1;

/** Short enough to tell a friend. */
export const anySeed = (): string => String(Math.floor(Math.random() * 1_000_000));

/** It takes the wide digits of a Chinese keyboard too. */
export function readSeed(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').trim();
  return /^\d+$/.test(digits) && Number(digits) <= LAST_SEED ? Number(digits) : undefined;
}

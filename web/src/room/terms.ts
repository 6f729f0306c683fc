import type { Summary } from '../generated/protocol';

/** Whether two summaries have one game, on one board. */
export const haveSameRules = (one: Summary, other: Summary): boolean =>
  one.game === other.game && one.source_sha256 === other.source_sha256;

const settings = ({ board, options, clock }: Summary) => JSON.stringify([board, options, clock]);

/** Whether they agree in all that a host can change before the start, seats aside. */
export const haveSameTerms = (one: Summary, other: Summary): boolean =>
  haveSameRules(one, other) && settings(one) === settings(other);

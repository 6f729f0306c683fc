// What can be said of a match's end from its parts alone.

import type { Ending, Table } from '../table';
import type { Part } from './parts/read';
import { text } from './text';
import { figure } from './words';

/** With several rows of scores, there is no telling which one decided the match. */
function scoresOf(parts: Part[]): (Part & { kind: 'scores' }) | undefined {
  const [scores, another] = parts.filter((it) => it.kind === 'scores');
  if (scores) return another ? undefined : scores;
  for (const { values, title } of parts.filter((it) => it.kind === 'counters')) {
    if (values.every((it) => typeof it === 'number')) return { kind: 'scores', values, title };
  }
}

export function endingOf(table: Table, parts: Part[]): Ending {
  const [given] = parts.flatMap((it) => (it.kind === 'ending' ? it.text : []));
  const scores = scoresOf(parts);
  if (!scores) return { reason: given ?? text.ended.byRules };
  const { values, goal, title } = scores;
  const winning = values.filter((_, seat) => table.result?.ranks[seat] === 1);
  const best = Math.max(...values.map((it) => it ?? -Infinity));

  let reason = text.ended.byRules;
  if (winning.every((it) => it === best)) {
    reason = goal && best >= goal ? text.ended.goal(figure(goal)) : text.ended.highest;
  }
  const score = (seat: number) => {
    const value = values[seat];
    return value == null ? '' : figure(value);
  };
  return { reason: given ?? reason, measure: title ?? text.score, score };
}

import type { Standing, Tournament } from '../generated/protocol';
import { DELETED } from '../match/names';
import { text } from '../text';

export interface Entrant extends Standing {
  /** Namesakes are numbered, in the order of their seeds. */
  name: string;
}

function plainName({ player, server_bot }: Standing): string {
  if (server_bot) return text.seat.botName(player.name);
  return player.name === DELETED ? text.seat.deleted : player.name;
}

/** A tournament's entrants by their numbers, best first. */
export type Field = ReadonlyMap<number, Entrant>;

export function fieldOf({ standings }: Pick<Tournament, 'standings'>): Field {
  const field = new Map(standings.map((it) => [it.entrant, { ...it, name: plainName(it) }]));
  const namesakes = new Map<string, Entrant[]>();
  for (const entrant of [...field.values()].sort((a, b) => a.entrant - b.entrant)) {
    const group = namesakes.get(entrant.name) ?? [];
    group.push(entrant);
    namesakes.set(entrant.name, group);
  }
  for (const [name, group] of namesakes)
    if (group.length > 1) group.forEach((it, nth) => (it.name = text.seat.numbered(name, nth + 1)));
  return field;
}

/** Whether a name has what was typed in a search field. */
export const hasInName = (entrant: { name: string } | undefined, sought: string): boolean =>
  !!entrant?.name.toLowerCase().includes(sought.trim().toLowerCase());

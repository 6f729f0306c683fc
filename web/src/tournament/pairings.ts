// A round's tables as pairings, and a knockout's pairings as a bracket.

import type { Tournament, TournamentTable } from '../generated/protocol';
import type { Field } from './field';

export interface Member {
  entrant: number;
  /** Over the games that have a result, or null if none has. */
  points: number | null;
  /** It forfeited every game that has a result. */
  forfeited: boolean;
  /** It has won the pairing, or in a knockout has gone through. */
  won: boolean;
}

/** All the games of one table in one round, or a bye, which has one member. */
export interface Pairing {
  round: number;
  number: number;
  members: Member[];
  games: TournamentTable[];
  playing: boolean;
}

function memberOf(entrant: number, games: TournamentTable[]): Member {
  const results = games.flatMap(({ entrants, result }) => {
    const seat = entrants.indexOf(entrant);
    return result && seat >= 0 ? [{ rank: result.ranks[seat], points: result.points[seat] }] : [];
  });
  return {
    entrant,
    points: results.length ? results.reduce((sum, it) => sum + (it.points ?? 0), 0) : null,
    forfeited: results.length > 0 && results.every(({ rank }) => rank === null),
    won: false,
  };
}

/** By round and number. */
export function pairingsOf(of: Pick<Tournament, 'format' | 'tables'>, field: Field): Pairing[] {
  const tables = of.tables.toSorted(
    (a, b) => a.round - b.round || a.number - b.number || a.game - b.game,
  );
  const pairings: Pairing[] = [];
  for (const table of tables) {
    const { round, number } = table;
    const last = pairings.at(-1);
    if (last?.round === round && last.number === number) last.games.push(table);
    else pairings.push({ round, number, members: [], games: [table], playing: false });
  }
  for (const pairing of pairings) {
    const { games, round } = pairing;
    const members = (games[0]?.entrants ?? []).map((it) => memberOf(it, games));
    pairing.members = members;
    pairing.playing = games.some(({ result }) => !result);
    if (pairing.playing) continue;
    const isOut = ({ entrant }: Member) => field.get(entrant)?.out_in === round;
    const most = Math.max(...members.map((it) => it.points ?? 0));
    const hasLoser =
      of.format === 'knockout'
        ? members.length === 1 || members.some(isOut)
        : members.some((it) => it.points !== most);
    for (const it of members)
      it.won = hasLoser && (of.format === 'knockout' ? !isOut(it) : it.points === most);
  }
  return pairings;
}

export interface Box {
  /** Undefined in a round that is still to come. */
  pairing?: Pairing;
  /** Who sits there, or is sure to. Undefined is a place that is still played for. */
  entrants: (number | undefined)[];
}

export interface BracketColumn {
  round: number;
  boxes: Box[];
  /** Each box follows from the two beside it in the column before. */
  joined: boolean;
}

/** The boxes of the round after this one, at tables of two: the first's winner meets the last's. */
function following(boxes: Box[]): Map<Box, Box[]> {
  const winner = (box: Box) => box.pairing?.members.find(({ won }) => won)?.entrant;
  const halves = boxes.slice(0, boxes.length / 2);
  return new Map(
    halves.map((box, nth) => {
      const sources = [box, boxes.at(-1 - nth) ?? box];
      return [{ entrants: sources.map(winner) }, sources];
    }),
  );
}

/**
 * A knockout from its first round that has at most `mostLines` entrants, or nothing if it has not
 * got that far. Boxes are in the order that keeps each beside those that it follows from.
 */
export function bracketOf(pairings: Pairing[], tableSize: number, mostLines: number) {
  const rounds = [...new Set(pairings.map(({ round }) => round))];
  const all = rounds.map((round): BracketColumn => {
    const boxes = pairings
      .filter((it) => it.round === round)
      .map((pairing) => ({ pairing, entrants: pairing.members.map((it) => it.entrant) }));
    return { round, boxes, joined: false };
  });
  const first = all.findIndex(({ boxes }) => boxes.length * tableSize <= mostLines);
  const columns = first < 0 ? [] : all.slice(first);

  const sourcesOf = new Map<Box, Box[]>();
  for (let last = columns.at(-1); tableSize === 2 && last && last.boxes.length > 1;) {
    const next = following(last.boxes);
    next.forEach((sources, box) => sourcesOf.set(box, sources));
    last = { round: last.round + 1, boxes: [...next.keys()], joined: false };
    columns.push(last);
  }

  columns.toReversed().forEach((column, fromEnd) => {
    const before = columns[columns.length - fromEnd - 2];
    if (tableSize !== 2 || before?.boxes.length !== 2 * column.boxes.length) return;
    const groups = column.boxes.map(
      (box) =>
        sourcesOf.get(box) ??
        box.entrants.flatMap((who) => before.boxes.filter((it) => it.entrants.includes(who))),
    );
    // A table that both forfeited sends nobody on, and takes the place beside a bye.
    const used = new Set(groups.flat());
    const spare = before.boxes.filter((it) => !used.has(it));
    before.boxes = groups.flatMap((group) => [...group, ...spare.splice(0, 2 - group.length)]);
    column.joined = true;
  });
  return columns;
}

// What a square's card says.

import type { Board, Space, Square, View } from '../../../generated/tycoon';
import { number } from '../../../text/language';
import { text } from '../text';

const words = text.deed;

interface Rung {
  label: string;
  rent: number;
  shown: string;
}

const rung = (label: string, rent: number, shown = number(rent)): Rung => ({ label, rent, shown });

export function ladderOf({ rules, squares, titles }: Board, square: Square): Rung[] {
  const space = squares[square];
  switch (space?.kind) {
    case 'street': {
      const [bare, ...built] = space.rent;
      return [
        rung(words.rent, bare),
        rung(words.wholeGroup, titles[square]?.group_rent ?? 0),
        ...built.map((rent, nth) => rung(words.withLevel(nth + 1), rent)),
      ];
    }
    case 'railway':
      return rules.railway_rent.map((rent, nth) => rung(words.withOwned(nth + 1), rent));
    case 'utility':
      return rules.utility_multiplier.map((times, nth) =>
        rung(words.withOwned(nth + 1), times, words.timesThrow(times)),
      );
    default:
      return [];
  }
}

/** A street's group aside, this is what sort of deed it is, or what the square does. */
export function captionOf(
  { rules }: Board,
  { jackpot, landing_salary }: View,
  space: Space,
): string {
  switch (space.kind) {
    case 'street':
      return '';
    case 'railway':
    case 'utility':
    case 'card':
      return words[space.kind];
    case 'start':
      return words.start(rules.salary, landing_salary);
    case 'tax':
      return words.tax(space.amount);
    case 'jail':
      return words.jail(rules.jail_fine);
    case 'go_to_jail':
      return words.goToJail;
    case 'rest':
      return jackpot === null ? words.rest : words.jackpot(jackpot);
  }
}

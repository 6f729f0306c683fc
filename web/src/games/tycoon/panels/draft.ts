// An offer while it is being written.

import type { Form } from '../../../generated/protocol';
import type { Bundle, Square } from '../../../generated/tycoon';
import { rangeOf, subsetOf } from '../../asks';

export interface Draft {
  /** Null while the field is empty. */
  cash: number | null;
  squares: Square[];
  release_cards: string[];
}

export function draftOf({ cash, squares = [], release_cards = [] }: Bundle = {}): Draft {
  return { cash: cash ?? null, squares: [...squares], release_cards: [...release_cards] };
}

/** All that one side of the form could hold. */
export function limitsOf(form: Form | undefined, side: 'give' | 'take'): Required<Bundle> {
  return {
    cash: rangeOf(form, `${side}.cash`)?.max ?? 0,
    squares: subsetOf(form, `${side}.squares`),
    release_cards: subsetOf(form, `${side}.release_cards`),
  };
}

/** What was ticked stays on show after it changes hands, so that the terms never alter unseen. */
export const withTicked = <Item>(offered: Item[], ticked: Item[]): Item[] => [
  ...new Set([...offered, ...ticked]),
];

export const bundleOf = (draft: Draft): Bundle => ({
  cash: draft.cash ?? 0,
  squares: [...draft.squares],
  release_cards: [...draft.release_cards],
});

// What the prompt has to add to the table: buttons for the rest of the ask, and a hint.

import type { Ask } from '../../table';
import { hasOnlyForms } from '../commands';
import { same } from '../json';
import { commandKey } from '../parts/fields';
import type { Piece } from '../parts/piece';
import { text } from '../text';
import type { Draft } from './draft.svelte';

/** What can be done on the table gets no button, unless it is all there is, as Roll may be. */
export function choicesOffTable(ask: Ask<unknown>, draft: Draft): unknown[] {
  if (hasOnlyForms(ask)) return [];
  const { choices, optional, default: usual } = ask;
  const isListed = optional || usual === null || choices.some((it) => same(it, usual));
  const all = isListed ? choices : [usual, ...choices];
  const carrier: Piece | undefined = draft.offer.get(commandKey(usual))?.first;
  const isLoneWord = all.length === 1 && typeof usual === 'string';
  const isOnDieOrToken = !!carrier?.kind && carrier.kind !== 'card';
  return isLoneWord && isOnDieOrToken ? all : all.filter((it) => !draft.openings.covers(it));
}

/** What to press next, if anything on the table can be pressed. */
export function hintOf(draft: Draft): string | undefined {
  const { ticking, ticked } = draft;
  if (draft.finished.length > 1) return text.variant;
  if (draft.doubted) return text.doubted;
  if (draft.lifted) return text.lifted;
  if (draft.hasTurns) return text.stepsLeft;
  if (ticking) {
    return text.ticked(ticked.length, ticking.least === ticking.most ? ticking.most : undefined);
  }
  if (draft.types.length > 1 && !draft.type) return text.pickType;
  const hand = draft.shown.flatMap((it) => (it.kind === 'hand' ? it.pieces : []));
  if (hand.some((it) => draft.roleOf(it))) return text.inTheHand;
  return draft.isOpen ? text.onTheTable : undefined;
}

// What everything on a table of parts shares.

import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { Table } from '../../table';
import type { Icons } from '../art/face';
import { Draft } from '../choosing/draft.svelte';
import { isScalar } from '../json';
import { Linger, withLingering } from '../motion/linger.svelte';
import { Slides } from '../motion/slides';
import { commandKey, isList } from './fields';
import type { Piece } from './piece';
import { iconsOf, piecesOf, readParts, type Part } from './read';

/** The pieces by which `command` was chosen: the one that carries it, or those that it lists. */
function piecesIn(command: unknown, pieces: Piece[]): Piece[] {
  const carrier = pieces.find((it) => it.choice === commandKey(command));
  if (carrier || isScalar(command)) return carrier ? [carrier] : [];
  const left = [...pieces];
  const items = isList(command)
    ? command
    : Object.values(command as object)
        .filter(isList)
        .flat();
  return items.flatMap((item) => {
    const at = left.findIndex((it) => it.item === commandKey(item));
    return at < 0 ? [] : left.splice(at, 1);
  });
}

/** Make it as a component starts. */
export class Play {
  readonly table: Table;
  /** Null if the view is not made of parts. */
  readonly parts: Part[] | null;
  readonly draft: Draft;
  readonly slides = new Slides();
  readonly #linger: Linger;

  constructor(table: () => Table) {
    this.table = $derived(table());
    this.parts = $derived(readParts(table(), table().view));
    this.#linger = new Linger(
      () => this.parts ?? [],
      () => table().seat,
    );
    this.draft = new Draft(table, () =>
      (this.parts ?? []).map((it) => withLingering(it, this.#linger.keys, table().seat)),
    );

    // When a shared screen changes hands, no piece may be seen leaving or turning over.
    let viewer = table().seat;
    $effect.pre(() => {
      void this.draft.shown;
      const isSameViewer = viewer === table().seat;
      viewer = table().seat;
      const mayMove = !document.hidden && !untrack(() => prefersReducedMotion.current);
      if (isSameViewer && mayMove) this.slides.prepare();
    });
    $effect(() => {
      void this.draft.shown;
      untrack(() => this.slides.run());
    });
  }

  readonly icons: Icons = $derived.by(() => iconsOf(this.table, this.parts ?? []));

  /** The pieces that the viewer has played in secret. */
  readonly sealed: Piece[] = $derived.by(() => {
    const { sealed } = this.table;
    return sealed === undefined ? [] : piecesIn(sealed, this.parts?.flatMap(piecesOf) ?? []);
  });

  /** Pieces that have left the table are still being shown. */
  get isLingering(): boolean {
    return !!this.#linger.keys.length;
  }
}

<!-- @component The buttons over a board's spaces and pieces, with the marks that show them. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import Press, { isSure } from '../choosing/Press.svelte';
  import type { Play } from '../parts/play.svelte';
  import { describePiece, faceOf, likenessOf } from '../parts/piece';
  import { text } from '../text';
  import { arrange, type Placed } from './arrange';
  import { centreOf, distance } from './geometry';
  import { positioned } from './position';
  import type { Board, BoardPiece } from './read';
  import type { Space } from './spaces';

  interface Props {
    play: Play;
    board: Board;
    placed: Placed[];
    nameOf: (piece: BoardPiece) => string;
  }

  const { play, board, placed, nameOf }: Props = $props();

  /** With more than these, Tab stops once, and the marks are small. */
  const FEW = 40;
  /** A press this near to a place is taken for a press on it. */
  const REACH_PX = 26;

  const { table, draft } = $derived(play);
  const standing = $derived.by(() => {
    const pieces: Record<string, BoardPiece[] | undefined> = Object.create(null);
    for (const piece of board.pieces) (pieces[piece.at ?? ''] ??= []).push(piece);
    return pieces;
  });

  function spaceInWords({ id, label }: Space): string {
    const top = standing[id]?.at(-1);
    const alike = (it: BoardPiece) => top && likenessOf(it, 'token') === likenessOf(top, 'token');
    const count = standing[id]?.filter(alike).length ?? 0;
    const here = top && describePiece(table, { ...top, count: count > 1 ? count : top.count });
    return [label ?? id, here].filter(Boolean).join(text.comma);
  }

  const targets = $derived([
    ...[...board.spaces.values()].flatMap((space) => {
      const role = draft.roleOf(space);
      if (!role) return [];
      const name = spaceInWords(space);
      return { key: `space ${space.id}`, thing: space, box: space, space, role, name };
    }),
    ...placed.flatMap((box, nth) => {
      const [thing, role] = [box.piece, draft.roleOf(box.piece)];
      const key = `piece ${thing.id ?? ''} ${nth}`;
      return role ? { key, thing, box, space: undefined, role, name: nameOf(thing) } : [];
    }),
  ]);
  /** A hex's corners and edges are not drawn, so their marks are all that shows them. */
  const hasJoints = $derived(targets.some((it) => it.space?.joint));
  const many = $derived(targets.length > FEW);

  /** What would be put down on the place that is pointed at, or that is waiting to be confirmed. */
  const ghost = $derived.by(() => {
    const at = (draft.doubted ?? draft.pointed)?.id;
    const role = draft.roleOf({ id: at });
    if (!draft.ghost || role?.does !== 'place' || !board.spaces.has(at ?? '')) return undefined;
    const piece = { ...draft.ghost, kind: draft.ghost.kind ?? 'token', at };
    return arrange({ spaces: board.spaces, pieces: [piece] })[0];
  });

  /** A press that misses goes to the nearest place, or else puts the lifted piece down. */
  function miss(press: MouseEvent & { currentTarget: HTMLElement }) {
    if (press.target !== press.currentTarget) return;
    const [nearest] = [...press.currentTarget.querySelectorAll('.target')]
      .map((element, nth) => {
        const box = element.getBoundingClientRect();
        return { target: targets[nth], box, far: distance(centreOf(element), press) };
      })
      .sort((a, b) => a.far - b.far);
    const isNear = nearest?.target && nearest.far < REACH_PX;
    if (nearest?.target && isNear && !many && !isSure(press, nearest.box)) {
      draft.press(nearest.target.thing, false);
    } else if (draft.lifted || draft.doubted) draft.undo();
  }
</script>

{#if ghost}
  <div class="ghost" style:rotate="{ghost.angle}deg" {@attach positioned(ghost, board.bounds)}>
    <Art face={faceOf(table, ghost.piece, 'token')} />
  </div>
{/if}
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it only helps a finger to the buttons within) -->
<div class={['targets', { many: many && !hasJoints }]} data-meaning="board" onclick={miss}>
  {#each targets as { key, thing, box, space, role, name }, nth (key)}
    <div
      class={[
        'target',
        role.does,
        space?.shape ?? 'circle',
        { on: role.on, space, taken: space && standing[space.id], stacked: space?.stack },
      ]}
      style:rotate={space?.shape === 'square' ? `${space.angle}deg` : undefined}
      {@attach positioned(box, board.bounds)}
    >
      <Press {play} {thing} {role} {name} skipped={many && nth > 0} />
    </div>
  {/each}
</div>

<style>
  .targets {
    position: absolute;
    inset: 0;
    z-index: 5;
  }

  .target,
  .ghost {
    position: absolute;
    pointer-events: none;
  }

  .ghost {
    opacity: 0.7;
  }

  .target {
    --bright: #8dffb4;
    --deep: #0a4a24;
  }

  .land {
    z-index: 1;
  }

  .circle,
  .hex {
    border-radius: 50%;
  }

  /* Each mark is light beside dark, so that it shows on any colour. */
  .space:not(.lift)::before {
    position: absolute;
    inset: 0;
    width: max(0.6rem, 30%);
    aspect-ratio: 1;
    margin: auto;
    border-radius: 50%;
    background: var(--bright);
    box-shadow:
      0 0 0 1.5px var(--deep),
      0 0 0 2.5px #fff8;
    content: '';
  }

  .many .space:not(.lift, .on)::before {
    width: max(2px, 9%);
    background: #fff;
    box-shadow: 0 0 0 0.5px #000;
    opacity: 0.75;
  }

  /* What stands there stays in sight. */
  .space:is(.taken, .stacked, .on):not(.lift)::before {
    width: auto;
    aspect-ratio: auto;
    margin: 1px;
    border: 3px solid var(--bright);
    border-radius: 99rem;
    background: none;
    box-shadow:
      0 0 0 1px var(--deep),
      inset 0 0 0 1px var(--deep);
  }

  .space.stacked:not(.lift)::before {
    background: #8dffb430;
  }

  .space.lift.on:not(.stacked) {
    box-shadow:
      inset 0 0 0 2px var(--bright),
      inset 0 0 0 3px var(--deep);
  }
</style>

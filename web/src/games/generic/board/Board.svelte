<!-- @component A board with free coordinates, as large as its parent allows. -->
<script lang="ts">
  import { list } from '../../../text/language';
  import { pieceToLift } from '../choosing/moves';
  import Figure from '../parts/Figure.svelte';
  import { keyed } from '../parts/keys';
  import type { Play } from '../parts/play.svelte';
  import { describePiece, likenessOf } from '../parts/piece';
  import { text } from '../text';
  import { arrange, hopsOf } from './arrange';
  import Artwork from './Artwork.svelte';
  import { positioned } from './position';
  import type { Board, BoardPiece } from './read';
  import Targets from './Targets.svelte';

  const { play, board, title }: { play: Play; board: Board; title?: string } = $props();
  const id = $props.id();

  /** More pieces than this would be a glare if each glowed. */
  const FEW = 6;

  const room = $state({ width: 0, height: 0 });
  let surface = $state<HTMLElement>();

  const { table, draft } = $derived(play);
  const { bounds, spaces, shapes, writing } = $derived(board);
  const scale = $derived(Math.min(room.width / bounds.width, room.height / bounds.height));
  const placed = $derived(arrange(board));
  /** The pieces that a press on their space would lift. */
  const tops = $derived(
    new Map(
      [...spaces.values()].flatMap((space) => {
        const role = draft.roleOf(space);
        return role?.does === 'lift' ? [[pieceToLift(board.pieces, space.id), role] as const] : [];
      }),
    ),
  );

  function stateOf(piece: BoardPiece) {
    const role = draft.roleOf(piece) ?? tops.get(piece);
    if (role?.does === 'tick') return role.on ? 'ticked' : undefined;
    if (role?.on) return 'lifted';
    if (!role || (role.does === 'lift' && draft.lifted)) return undefined;
    return tops.size > FEW ? 'ready' : 'open';
  }

  function nameOf(piece: BoardPiece): string {
    const [name, space] = [describePiece(table, piece), spaces.get(piece.at ?? '')];
    return space && (space.label || !piece.label)
      ? text.standsOn(name, space.label ?? space.id)
      : name;
  }

  function hops(piece: BoardPiece, from: string) {
    const { x, y, width, height } = surface?.getBoundingClientRect() ?? new DOMRect();
    return hopsOf(board, piece, from).map((space) => ({
      x: x + width * (0.5 + (space.x - bounds.x) / bounds.width),
      y: y + height * (0.5 + (space.y - bounds.y) / bounds.height),
    }));
  }
</script>

<!-- It is measured, since a size container would have all its pieces restyled whenever a clock ticks. -->
<div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}>
  <div
    class="surface"
    role="group"
    aria-label={title ?? text.grid}
    style:width="{bounds.width * scale}px"
    style:height="{bounds.height * scale}px"
    bind:this={surface}
  >
    <Artwork {table} {shapes} {bounds} />
    {#if writing.length}<p class="unseen">{list(writing)}</p>{/if}
    {#each keyed(placed, ({ piece }) => piece.id ?? `${likenessOf(piece, 'token')} ${piece.at}`) as { item, key } (key)}
      {const { piece } = $derived(item)}
      <div class="piece" role="img" aria-label={nameOf(piece)} {@attach positioned(item, bounds)}>
        <Figure
          {play}
          {piece}
          usual="token"
          angle={item.angle}
          count={piece.count ?? item.crowd}
          state={stateOf(piece)}
          where="{id} {piece.at ?? [item.x, item.y]}"
          at={piece.at}
          hopsFrom={(from) => hops(piece, from)}
        />
      </div>
    {/each}
    <Targets {play} {board} {placed} {nameOf} />
  </div>
</div>

<style>
  .room {
    position: relative;
    height: 100%;
  }

  .surface {
    position: absolute;
    inset: 0;
    margin: auto;
    user-select: none;
  }

  .piece {
    position: absolute;
  }
</style>

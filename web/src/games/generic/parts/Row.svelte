<!-- @component Dice or cards, side by side. They are smaller when there are many, or all face down. -->
<script lang="ts">
  import { text } from '../text';
  import { keyed } from './keys';
  import { likenessOf, type Piece } from './piece';
  import Place from './Place.svelte';
  import type { Play } from './play.svelte';

  interface Props {
    play: Play;
    kind: 'dice' | 'cards';
    pieces: Piece[];
    /** As small as a finger allows, to leave the screen to the table. */
    small: boolean;
  }

  const { play, kind, pieces, small }: Props = $props();
  const id = $props.id();

  const FEW = 4;

  const stacked = $derived(
    kind === 'cards' && pieces.length > 1 && pieces.every((it) => it.hidden && !it.choice),
  );

  /** A card keeps its element as a hand closes up. A die is known by its place. */
  const likeness = (piece: Piece) => (kind === 'cards' ? likenessOf(piece, 'card') : '');
</script>

{#if pieces.length}
  <ul class={[kind, { many: pieces.length > FEW, stacked, small }]} style:--count={pieces.length}>
    {#each keyed(pieces, likeness) as { item: piece, key } (key)}
      <li>
        <Place
          {play}
          {piece}
          look={kind === 'dice' ? 'die' : 'card'}
          where={kind === 'dice' ? `${id} ${key}` : id}
        />
      </li>
    {/each}
  </ul>
{:else}
  <p class={kind}>{text.none}</p>
{/if}

<style>
  .dice {
    --size: clamp(4.25rem, 14cqw, 6rem);
    min-height: var(--size);
  }

  .cards {
    --size: clamp(3.6rem, 12cqw, 5.25rem);
  }

  .many {
    --size: clamp(2.9rem, 9.5cqw, 4.25rem);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7rem;
  }

  li {
    width: var(--size);
  }

  .stacked {
    --size: clamp(2.5rem, 7cqw, 3.25rem);
    gap: 0.4rem 0;
    padding-left: calc(var(--size) * 0.7);
  }

  .stacked li {
    margin-left: calc(var(--size) * -0.7);
  }

  .small {
    --gap: clamp(0.3rem, 1.5cqw, 0.7rem);
    --size: clamp(1.6rem, 100cqw / var(--count) - var(--gap), clamp(2rem, 7.5dvh, 4.25rem));
    gap: var(--gap);
    max-height: 22dvh;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  p {
    display: grid;
    place-items: center;
    color: var(--soft-on-cloth);
    font-size: 0.875rem;
  }
</style>

<!-- @component A stack of cards, of which the top one shows, with their count. -->
<script lang="ts">
  import type { Piece } from './piece';
  import Place from './Place.svelte';
  import type { Play } from './play.svelte';

  interface Props {
    play: Play;
    cards: Piece[];
    count: number;
    small: boolean;
  }

  const { play, cards, count, small }: Props = $props();
  const id = $props.id();

  const top = $derived(cards.at(-1) ?? (count > 0 ? { hidden: true } : {}));
</script>

<div class={{ small, deep: count > 1 }} style:--depth={Math.min(3, Math.log2(count || 1) / 1.5)}>
  <Place {play} piece={top} look="card" where={id} count={count || undefined} />
</div>

<style>
  div {
    width: clamp(3.6rem, 12cqw, 5.25rem);
    margin: 0.3rem auto 0;
    border-radius: 8% / 5.7%;
  }

  .small {
    width: clamp(2rem, 7.5dvh, 4.25rem);
  }

  /* The edges of the cards below. */
  .deep {
    --edge: calc(var(--depth) * 1px);
    box-shadow:
      var(--edge) var(--edge) #f4eedc,
      var(--edge) var(--edge) 0 1px #0006,
      calc(2 * var(--edge)) calc(2 * var(--edge)) #e6dec6,
      calc(2 * var(--edge)) calc(2 * var(--edge)) 0 1px #0006;
  }
</style>

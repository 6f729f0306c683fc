<!-- @component The viewer's own dice. -->
<script lang="ts">
  import Die from './Die.svelte';
  import { text } from './text';

  const { dice }: { dice: number[] } = $props();
  const sorted = $derived(dice.toSorted());
</script>

<section class="row" aria-label={text.hand}>
  <h3>{text.hand}</h3>
  <p role="img" aria-label={text.showing(sorted)}>
    {#each sorted as face, nth (nth)}<Die {face} />{/each}
  </p>
</section>

<style>
  section {
    justify-content: center;
  }

  h3 {
    font-size: 0.875rem;
  }

  p {
    --die: clamp(1.75rem, 5.6vh, 2.4rem);
    display: flex;
    gap: 0.25rem;
  }
</style>

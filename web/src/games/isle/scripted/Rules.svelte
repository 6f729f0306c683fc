<!-- @component What a map's scripts add to the rules. -->
<script lang="ts">
  import type { Board } from '../../../generated/isle';
  import Topics from '../../Topics.svelte';
  import ObjectEntry from './ObjectEntry.svelte';
  import { objectsOf } from './objects';
  import { text } from './text';

  const { board }: { board: Board } = $props();

  const described = $derived(objectsOf(board).filter(({ about }) => about));
</script>

<Topics topics={[text.help]} />
{#if described.length}
  <details>
    <summary>{text.guide}</summary>
    <div class="stack">
      {#each described as { number } (number)}
        <ObjectEntry table={{ board, name: String }} {number} />
      {/each}
    </div>
  </details>
{/if}

<style>
  summary {
    padding-block: 0.3rem;
    font: 600 1rem var(--display);
    cursor: pointer;
  }
</style>

<script lang="ts">
  import { wordsOf } from '../remarks';
  import type { Remark } from '../session.svelte';

  const { remarks, id }: { remarks: Remark[]; id?: string } = $props();
</script>

{#if remarks.length}
  <div {id}>
    {#each remarks as remark, nth (nth)}
      <p class={remark.isMistake ? 'problem' : 'callout'}>{wordsOf(remark)}</p>
    {/each}
  </div>
{/if}

<style>
  p {
    font-size: 0.8125rem;
  }

  .callout {
    padding: 0.2rem 0.5rem;
  }
</style>

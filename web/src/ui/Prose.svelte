<!-- @component Plain text in paragraphs, headings and lists. Nothing in it is HTML. -->
<script lang="ts">
  import { blocksOf } from './prose';

  const { prose }: { prose: string } = $props();
</script>

{#each blocksOf(prose) as { kind, items }, nth (nth)}
  {#if kind === 'list'}
    <ul class="field">
      {#each items as item, at (at)}<li>{item}</li>{/each}
    </ul>
  {:else}
    <svelte:element this={kind === 'heading' ? 'h3' : 'p'}>{items[0]}</svelte:element>
  {/if}
{/each}

<style>
  ul {
    padding-left: 1.25rem;
    list-style: disc;
  }
</style>

<!-- @component Loads what a match shows of its tournament, which most matches never need. -->
<script lang="ts">
  import type { Place } from '../tournament/AtTable.svelte';
  import type { LiveMatch } from './live.svelte';

  const { match, place }: { match: LiveMatch; place: Place } = $props();

  const { tournament } = $derived(match.summary);
</script>

{#if tournament}
  <div class={place}>
    {#await import('../tournament/AtTable.svelte') then { default: AtTable }}
      <AtTable {match} {tournament} {place} />
    {/await}
  </div>
{/if}

<style>
  /* Its room is kept while it loads, so that the board does not move. */
  .strip {
    flex: none;
    height: var(--strip);
  }

  :global(main):has(> .strip) {
    --strip: 1.5rem;
  }
</style>

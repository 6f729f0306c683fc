<!-- @component The ways into the review of a match that is over. -->
<script lang="ts">
  import { withQuery } from '../app/query';
  import type { LiveMatch } from '../match/live.svelte';
  import Link from '../ui/Link.svelte';
  import { isReviewable, tabsOf } from './entry';

  const { match }: { match: LiveMatch } = $props();
  const end = $derived(String(match.frame?.seq));
</script>

{#if isReviewable(match.frame)}
  <div class="actions">
    {#each tabsOf(match.game) as { tab, title } (tab)}
      {const query = $derived(tab === 'replay' ? { at: '0', tab: null } : { at: end, tab })}
      <Link to={withQuery(query)} class="button small">{title}</Link>
    {/each}
  </div>
{/if}

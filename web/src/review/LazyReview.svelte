<script lang="ts">
  import type { LiveMatch } from '../match/live.svelte';
  import Loading from '../ui/Loading.svelte';
  import Message from '../ui/Message.svelte';
  import { entry } from './entry';

  const { match }: { match: LiveMatch } = $props();
</script>

{#await import('./Review.svelte')}
  <Loading />
{:then { default: Review }}
  {#if match.game}<Review {match} game={match.game} />{/if}
{:catch}
  <Message {...entry.unloaded} />
{/await}

<!-- @component A match's alerts, whose code is fetched when it is wanted. -->
<script lang="ts">
  import { recall } from '../app/storage';
  import { text } from '../text';
  import type { LiveMatch } from './live.svelte';

  /** An `offer` is one line, which a slow match shows until it is answered. */
  const { match, offer = false }: { match: LiveMatch; offer?: boolean } = $props();

  const SLOW_SECONDS = 3600;
  const isSlow = $derived((match.summary.clock?.ask_seconds ?? 0) >= SLOW_SECONDS);
</script>

{#if !offer || (isSlow && !recall('alertsOffered'))}
  {#await import('../alerts/InMatch.svelte') then { default: InMatch }}
    <InMatch {match} {offer} />
  {:catch}
    {#if !offer}<p class="hint">{text.unloaded.body}</p>{/if}
  {/await}
{/if}

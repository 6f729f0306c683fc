<script lang="ts">
  import { text } from '../text';
  import Confirm from '../ui/Confirm.svelte';
  import type { LiveMatch } from './live.svelte';
  import Tool from './Tool.svelte';

  const { match, seat }: { match: LiveMatch; seat: number } = $props();
  const words = text.match;

  /** Fixed when asked, since the screen may pass to another seat meanwhile. */
  let leaver = $state<number | null>(null);
</script>

{#if !match.seats[seat]?.out}
  <Tool icon="flag" label={words.resign} onclick={() => (leaver = seat)} />
{/if}

{#if leaver !== null}
  <Confirm
    title={words.resignTitle(match.name(leaver))}
    body={words.resignBody}
    yes={words.resign}
    no={words.keepPlaying}
    onconfirm={() => leaver !== null && match.resign(leaver)}
    onclose={() => (leaver = null)}
  />
{/if}

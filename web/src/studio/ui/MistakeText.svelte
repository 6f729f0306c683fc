<!-- @component A mistake's place, its message and its traceback. -->
<script lang="ts">
  import type { Mistake } from '../../generated/studio';
  import Linked from './Linked.svelte';
  import PlaceLink from './PlaceLink.svelte';

  const { mistake }: { mistake: Mistake } = $props();
</script>

<p class="mono">
  {#if mistake.place}<PlaceLink place={mistake.place} />{/if}
  <Linked text={mistake.message} />
</p>
{#if mistake.traceback.length}
  <ol class="mono" aria-label="Traceback">
    {#each mistake.traceback as call, index (index)}<li><Linked text={call} /></li>{/each}
  </ol>
{/if}

<style>
  ol {
    padding-left: 1rem;
    color: var(--soft);
  }
</style>

<!-- @component What keeps a file from being read or saved. -->
<script lang="ts">
  import { getBench } from '../context';
  import { sentence } from '../ui/task.svelte';
  import type { Buffer } from './buffer.svelte';
  import type { Settlement } from './merge';

  const { buffer }: { buffer: Buffer | undefined } = $props();
  const { files } = getBench();

  const SETTLEMENTS: [Settlement, string][] = [
    ['mine', 'Keep mine'],
    ['theirs', "Take the disk's"],
    ['both', 'Show both'],
  ];
</script>

{#if buffer?.conflict}
  <div class="bar warning" role="alert">
    <p>{buffer.name} was changed on the disk, in lines that you have changed too.</p>
    {#each SETTLEMENTS as [settlement, words] (settlement)}
      <button class="button small" onclick={() => buffer.settle(settlement)}>{words}</button>
    {/each}
  </div>
{:else if buffer?.problem ?? files.problem}
  <p class="bar warning" role="alert">{sentence(buffer?.problem ?? files.problem ?? '')}</p>
{:else if buffer?.isGone}
  <div class="bar warning" role="alert">
    <p>{buffer.name} is gone from the disk. Saving puts it back.</p>
    <button class="button small" onclick={() => files.discard(buffer)}>Discard this text</button>
  </div>
{/if}

<style>
  .warning {
    background: var(--notice);
  }
</style>

<!-- @component The text of one buffer, with its help and its first mistake. The others keep their place. -->
<script lang="ts">
  import { getBench } from '../context';
  import type { Buffer } from './buffer.svelte';

  const { buffer }: { buffer: Buffer | undefined } = $props();
  const { files } = getBench();
</script>

<div class="sheets">
  {#each files.buffers.values() as each (each)}
    <div inert={each !== buffer} {@attach (sheet) => sheet.append(each.view.dom)}></div>
  {/each}
</div>

<footer class="clip">
  {#if buffer?.hint}<span class="hint" title={buffer.hint}>{buffer.hint}</span>{/if}
</footer>
{#if buffer?.verdict}
  {const { line, message } = $derived(buffer.verdict)}
  <button class="verdict clip" title={message} onclick={() => buffer.show(line, true)}>
    Line {line}: {message}
  </button>
{/if}

<style>
  .sheets {
    position: relative;
    flex: 1;
  }

  /* Hiding it with `display` would lose its scrolling. */
  .sheets > div {
    position: absolute;
    inset: 0;
  }

  [inert] {
    visibility: hidden;
  }

  footer,
  .verdict {
    flex: none;
    height: 1.7rem;
    padding: 0 0.6rem;
    border-top: 1px solid var(--line);
    line-height: 1.6rem;
    text-align: left;
  }

  footer span {
    white-space: pre;
  }

  .verdict {
    background: var(--wrong);
    color: var(--danger);
  }
</style>

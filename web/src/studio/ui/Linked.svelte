<!-- @component Text in which each `file.lua:12` of the game leads to that line, and what is in backticks is code. -->
<script lang="ts">
  import { getBench } from '../context';

  const { text }: { text: string } = $props();
  const bench = getBench();

  /** Every other piece is a place. */
  const pieces = $derived(text.split(/([^\s:<>"'()]+\.(?:lua|csv|tsv):\d+)/i));

  function placeOf(piece: string) {
    const [name = '', line] = piece.split(':');
    const file = name.toLowerCase();
    return bench.files.names.includes(file) ? { file, line: Number(line) } : null;
  }
</script>

{#each pieces as piece, index (index)}
  {const place = $derived(index % 2 ? placeOf(piece) : null)}
  {#if place}
    <button class="link" onclick={() => bench.reveal(place)}>{piece}</button>
  {:else}
    {#each piece.split(/`([^`\n]+)`/) as words, nth (nth)}
      {#if nth % 2}<code>{words}</code>{:else}{words}{/if}
    {/each}
  {/if}
{/each}

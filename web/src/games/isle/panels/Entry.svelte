<!-- @component A piece's picture and name, with something said about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { text } from '../text';
  import type { Piece } from '../text/en-pieces';

  const { piece, note, children }: { piece: Piece; note?: string; children: Snippet } = $props();
</script>

<div class="entry">
  <span class="art"><Icon name={piece} /></span>
  <p>
    <b>{text.names[piece]}</b>
    {#if note}<span class="hint">{note}</span>{/if}
    <span class="words">{@render children()}</span>
  </p>
</div>

<style>
  .entry {
    --icon: 2.25rem;
    display: flex;
    align-items: start;
    gap: 0.6rem;
    text-align: left;
  }

  .art {
    display: flex;
    padding: 0.3rem;
    border-radius: 0.6rem;
    background: var(--well);
  }

  b {
    margin-right: 0.3rem;
    font-family: var(--display);
  }

  .words {
    display: block;
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>

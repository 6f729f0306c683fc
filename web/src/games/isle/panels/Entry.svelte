<!-- @component A piece's picture and name, with something said about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/pictures';
  import { text } from '../text';
  import type { Piece } from '../text/en-pieces';

  type Named = { piece: Piece; name?: undefined } | { piece: IconName; name: string };

  const props: Named & { note?: string; children: Snippet } = $props();
  const { piece, note, children } = $derived(props);
</script>

<div class="entry">
  <span class="art"><Icon name={piece} /></span>
  <p>
    <b>{props.name === undefined ? text.names[props.piece] : props.name}</b>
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
    overflow-wrap: anywhere;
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

  .hint {
    display: inline-block;
  }

  .words {
    display: block;
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>

<!-- @component The face of a grid's cell or a track's space. An owner's piece is a disc on it. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import { figure } from '../words';
  import type { Piece } from './piece';

  const { piece }: { piece: Piece } = $props();
  const { seat, text, value, hidden } = $derived(piece);
  const written = $derived(text ?? (value === undefined ? undefined : figure(value)));
</script>

<div class={['tile', { back: hidden }]}>
  {#if seat !== undefined}
    <div class="disc">
      {#if written}<bdi>{written}</bdi>{:else}<Token {seat} />{/if}
    </div>
    {#if written}<span class="owner"><Token {seat} /></span>{/if}
  {:else if written}
    <bdi>{written}</bdi>
  {/if}
  {#if text && value !== undefined}<span class="corner">{figure(value)}</span>{/if}
</div>

<style>
  .tile {
    display: grid;
    place-items: center;
    background: var(--fill, var(--tile));
    box-shadow: var(--relief);
    color: var(--print, var(--on-tile));
  }

  .back {
    background: var(--back), var(--fill, #7c2a2a);
  }

  .disc {
    --token: 100%;
    position: absolute;
    inset: 9%;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--owner);
    box-shadow:
      inset 0 0 0 2px #fffbf1,
      0 2px 4px #0008;
    color: #fff;
    font-size: 0.85em;
    animation: land 0.3s ease-out;
    /* It lands wider than its cell, and must not take a press from the next one. */
    pointer-events: none;
  }

  .owner {
    --token: 36cqw;
    position: absolute;
    right: 0;
    bottom: 0;
  }

  .corner {
    position: absolute;
    top: 3cqw;
    left: 7cqw;
    font-size: 20cqw;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.45;
    }
  }
</style>

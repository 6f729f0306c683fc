<!-- @component The face of a die: pips for 1 to 6, and anything else written. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import { pipsOf } from '../../pips';
  import { figure } from '../words';
  import { isBare, type Piece } from './read';

  const { piece }: { piece: Piece } = $props();
  const { seat, text, value, hidden } = $derived(piece);
  const pips = $derived(pipsOf(value));
</script>

<div class={['die', { bare: isBare(piece), back: hidden, owned: seat !== undefined }]}>
  {#if pips.length}
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {#each pips as [cx, cy], nth (nth)}<circle {cx} {cy} r={value === 1 ? 3 : 2.15} />{/each}
    </svg>
  {:else}
    <bdi>{hidden ? '?' : (text ?? (value === undefined ? '' : figure(value)))}</bdi>
  {/if}
  {#if seat !== undefined}<span><Token {seat} /></span>{/if}
</div>

<style>
  .die {
    display: grid;
    place-items: center;
    background:
      linear-gradient(145deg, #ffffff30, transparent 45%, #00000018), var(--fill, #fffdf6);
    box-shadow:
      inset 0 -5cqw 4cqw #0003,
      inset 0 3cqw 3cqw #fff6,
      0 5cqw 8cqw #0008;
    color: var(--print, #1d2f36);
    animation: tumble 0.45s cubic-bezier(0.2, 0.8, 0.3, 1.15);
  }

  .owned {
    background-color: var(--fill, var(--owner));
    color: var(--print, #fff);
  }

  .back {
    background-color: var(--fill, var(--owner, #4d5a61));
    color: var(--print, #fff);
  }

  .bare {
    border: 2px dashed #ffffff59;
    background: #0002;
    box-shadow: none;
    animation: none;
  }

  svg {
    width: 100%;
    fill: currentColor;
  }

  span {
    --token: 36cqw;
    position: absolute;
    right: -12cqw;
    bottom: -12cqw;
  }

  @keyframes tumble {
    from {
      rotate: -200deg;
      scale: 0.6;
      translate: -35% -25%;
    }
  }
</style>

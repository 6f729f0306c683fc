<!-- @component The face of a card, or its back. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import { figure } from '../words';
  import { isBare, type Piece } from './read';

  const { piece }: { piece: Piece } = $props();
  const { seat, text, hidden } = $derived(piece);
  const value = $derived(piece.value === undefined ? undefined : figure(piece.value));
</script>

<div class={['paper', { bare: isBare(piece) }]}>
  <div class={['panel', { back: hidden }]}>
    {#if value}<span class="corner">{value}</span><span class="corner far">{value}</span>{/if}
    <bdi>{text ?? value}</bdi>
    {#if seat !== undefined}<span class="owner"><Token {seat} /></span>{/if}
  </div>
</div>

<style>
  .paper {
    background: #fffdf6;
    box-shadow:
      0 0 0 1px #0003,
      0 2px 5px #0007;
    animation: turn 0.3s ease-out;
  }

  .panel {
    position: absolute;
    inset: 5cqw;
    display: grid;
    place-items: center;
    border-radius: 0.3rem;
    background:
      radial-gradient(ellipse 60% 42% at 50% 50%, #ffffff1f 98%, transparent), var(--fill, #fffdf6);
    box-shadow: inset 0 0 0 1px var(--owner, #0002);
    color: var(--print, var(--owner, #1d2f36));
  }

  .back {
    background: var(--back), var(--fill, var(--owner, #7c2a2a));
  }

  .bare {
    border: 2px dashed #ffffff59;
    background: #0002;
    box-shadow: none;
    animation: none;
  }

  .bare .panel {
    display: none;
  }

  .corner {
    position: absolute;
    top: 3cqw;
    left: 6cqw;
    font-size: 22cqw;
  }

  .far {
    inset: auto 6cqw 3cqw auto;
  }

  .owner {
    --token: 30cqw;
    position: absolute;
    top: 3cqw;
    right: 3cqw;
  }

  @keyframes turn {
    from {
      scale: 0.1 1;
    }
  }
</style>

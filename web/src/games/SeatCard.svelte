<!-- @component A player's card, which opens their details and shows whose turn it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { markOf } from '../ui/marks';

  interface Props {
    seat: number;
    moving: boolean;
    out: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { seat, moving, out, onclick, children }: Props = $props();
</script>

<button
  class="card"
  aria-current={moving}
  disabled={out}
  style:--seat={markOf(seat).colour}
  {onclick}
>
  {@render children()}
</button>

<style>
  button {
    position: relative;
    width: 100%;
    height: 100%;
    padding: 0.4rem 0.5rem;
    box-shadow: none;
    font-size: 0.875rem;
    line-height: 1.2;
    text-align: left;
  }

  button:disabled {
    background: none;
    color: var(--soft);
    cursor: default;
  }

  [aria-current='true'] {
    border-color: var(--seat);
    box-shadow: inset 0 0 0 2px var(--seat);
  }

  /* A notch marks the mover, so that it does not rest on colour. */
  [aria-current='true']::before {
    position: absolute;
    inset: calc(50% - 0.45rem) auto auto 0;
    width: 0.5rem;
    height: 0.9rem;
    background: var(--ink);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    content: '';
  }

  @media (width >= 64rem) {
    button {
      padding: 0.5rem 0.75rem;
      font-size: 1rem;
    }
  }
</style>

<!-- @component A card or a tool, to be picked up. -->
<script lang="ts">
  import type { Card, Tool } from '../../../generated/isle';
  import Icon from '../art/Icon.svelte';
  import { text } from '../text';

  interface Props {
    piece: Card | Tool;
    isCard: boolean;
    /** It can be played, or bought, now. */
    ready: boolean;
    pressed: boolean;
    title: string;
    price?: number;
    copies?: number;
    onclick: () => void;
  }

  const { piece, isCard, ready, pressed, title, price, copies = 1, onclick }: Props = $props();
</script>

<button class={{ isCard, ready }} aria-pressed={pressed} {title} {onclick}>
  <Icon name={piece} />
  <span>{text.names[piece]}</span>
  {#if copies > 1}<small>×{copies}</small>{/if}
  {#if price}<b><Icon name="points" />{price}</b>{/if}
</button>

<style>
  button {
    --icon: 2rem;
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    gap: 0.15rem;
    min-width: 3.6rem;
    min-height: 4.1rem;
    padding: 0.2rem;
    border: 1px dashed var(--line);
    border-radius: 1rem;
    background: var(--well);
    color: var(--soft);
    font-size: 0.65rem;
    font-weight: 600;
    line-height: 1;
    overflow-wrap: normal;
    transition: translate 0.12s;
    animation: deal 0.25s ease-out;
  }

  .isCard {
    border-radius: 0.4rem;
    box-shadow: inset 0 3px var(--line);
  }

  button:not(.ready) > :global(svg) {
    opacity: 0.65;
  }

  .ready {
    border: 1px solid var(--accent);
    background: var(--card);
    color: var(--ink);
  }

  .ready.isCard {
    box-shadow: inset 0 3px var(--accent);
  }

  button:hover,
  [aria-pressed='true'] {
    translate: 0 -0.15rem;
  }

  button[aria-pressed='true'] {
    border: 2px solid var(--ink);
    background: var(--notice);
    color: var(--ink);
  }

  small {
    position: absolute;
    inset: -0.3rem -0.2rem auto auto;
    padding: 0.15rem 0.25rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--card);
    font-size: inherit;
  }

  b {
    --icon: 0.8rem;
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }

  @keyframes deal {
    from {
      scale: 0.6;
    }
  }
</style>

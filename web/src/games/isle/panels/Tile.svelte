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
    /** It is half as high, with its name beside the picture if there is room. */
    small?: boolean;
    price?: number;
    copies?: number;
    onclick: () => void;
  }

  const {
    piece,
    isCard,
    ready,
    pressed,
    title,
    small,
    price,
    copies = 1,
    onclick,
  }: Props = $props();
</script>

<button class={{ isCard, ready, price, small }} aria-pressed={pressed} {title} {onclick}>
  <Icon name={piece} />
  <span class={{ unseen: price, clip: small }}>{text.names[piece]}</span>
  {#if copies > 1}<small>×{copies}</small>{/if}
  {#if price}<b><Icon name="points" />{price}</b>{/if}
</button>

<style>
  button {
    --icon: 1.6rem;
    position: relative;
    display: grid;
    flex: 0 1 4rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 4rem;
    justify-items: center;
    min-width: 0;
    min-height: 2.9rem;
    padding: 0.2rem 0;
    border: 1px dashed var(--line);
    border-radius: 0.8rem;
    background: var(--well);
    color: var(--soft);
    font-size: 0.65rem;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: normal;
    transition: translate 0.12s;
    animation: deal 0.25s ease-out;
  }

  /* Nine wares share one row of a phone, so the chosen one is named below them instead. */
  .price {
    width: auto;
    min-height: 2.5rem;
    padding: 0;
  }

  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .small {
    --icon: 1.3rem;
    container-type: inline-size;
    display: flex;
    flex-basis: 5.5rem;
    align-items: center;
    justify-content: center;
    min-height: 1.65rem;
    padding: 0;
  }

  /* Too narrow for words, which stay for a screen reader. */
  @container (width < 3.5rem) {
    .small .clip {
      width: 0;
    }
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
    border: 1px solid var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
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
    --icon: 0.6rem;
    display: flex;
    align-items: center;
    gap: 1px;
  }

  @keyframes deal {
    from {
      scale: 0.6;
    }
  }
</style>

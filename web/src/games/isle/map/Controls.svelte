<script lang="ts">
  import { text } from './text';

  interface Props {
    lens: { zoom(factor: number): void; fit(): void };
    /** Without it, there is no button to follow the mover. */
    onfind?: () => void;
  }

  const { lens, onfind }: Props = $props();

  const BUTTONS = [
    [text.zoomIn, 'M5 12h14M12 5v14', () => lens.zoom(1.4)],
    [text.zoomOut, 'M5 12h14', () => lens.zoom(1 / 1.4)],
    [text.fit, 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5', () => lens.fit()],
    [text.find, 'M12 6a6 6 0 1 0 .01 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.01', () => onfind?.()],
  ] as const;
</script>

<div>
  {#each onfind ? BUTTONS : BUTTONS.slice(0, -1) as [label, d, onclick] (label)}
    <button data-repeat aria-label={label} title={label} {onclick}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    right: 0.5rem;
    bottom: 0.5rem;
    display: flex;
    border-radius: 1.4rem;
    background: #17323ce0;
  }
  button {
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.75rem;
    border-radius: 1.4rem;
    outline-color: #ffd24a;
  }
  button:hover {
    background: #fff2;
  }
  svg {
    width: 1.2rem;
    fill: none;
    stroke: #fffbf1;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
  @container (width < 30rem) {
    div {
      top: 0.5rem;
      bottom: auto;
    }
    button {
      height: 2.25rem;
    }
  }
  /* A small map keeps its room, and is zoomed by pinching. */
  @container (height < 22rem) {
    div {
      inset: 0.25rem 0.25rem auto auto;
      flex-direction: column;
    }
    button {
      width: 1.9rem;
      height: 1.9rem;
    }
    button:nth-child(-n + 2) {
      display: none;
    }
  }
</style>

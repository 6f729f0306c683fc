<!-- @component Two panes, and the line between them that can be dragged. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { recall, remember } from '../../app/storage';

  interface Props {
    /** It names the line, and is the key under which its place is kept. */
    label: string;
    stacked?: boolean;
    /** The first pane's share, in per cent, until the line is moved. */
    usual: number;
    /** The one pane to show. The other keeps its state. */
    only?: 'first' | 'second' | undefined;
    first: Snippet;
    second: Snippet;
  }

  const { label, stacked = false, usual, only, first, second }: Props = $props();

  const [LEAST, MOST] = [15, 85];
  const KEYS: Record<string, number> = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 };

  let share = $derived(Number(recall(`studio.${label}`)) || usual);
  let whole = $state<HTMLElement>();

  function place(to: number) {
    share = Math.round(Math.min(MOST, Math.max(LEAST, to)) * 10) / 10;
    remember(`studio.${label}`, share);
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    if (!whole || !(currentTarget as Element).hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = whole.getBoundingClientRect();
    place(100 * (stacked ? (clientY - top) / height : (clientX - left) / width));
  }
</script>

<div class={['split', { stacked }]} bind:this={whole}>
  <div class="pane" hidden={only === 'second'} style:flex-grow={share}>{@render first()}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that can be moved is a widget) -->
  <div
    class="line"
    role="separator"
    tabindex="0"
    hidden={!!only}
    aria-label={label}
    aria-orientation={stacked ? 'horizontal' : 'vertical'}
    aria-valuenow={share}
    onpointerdown={(it) => it.currentTarget.setPointerCapture(it.pointerId)}
    onpointermove={drag}
    onkeydown={({ key }) => place(share + (KEYS[key] ?? 0))}
  ></div>
  <div class="pane" hidden={only === 'first'} style:flex-grow={100 - share}>{@render second()}</div>
</div>

<style>
  .split {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .stacked {
    flex-direction: column;
  }

  [hidden] {
    display: none;
  }

  .line {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
  }

  .line::after {
    position: absolute;
    inset: 0 -3px;
    content: '';
  }

  .line:hover {
    background: var(--accent);
  }

  .stacked > .line {
    cursor: row-resize;
  }

  .stacked > .line::after {
    inset: -3px 0;
  }
</style>

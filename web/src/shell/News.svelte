<!-- @component What has happened since the viewer last acted, as far as there is room for it. -->
<script lang="ts">
  import type { Table } from '../games/table';
  import { text } from '../text';
  import { getSurroundings } from './context';
  import { newsOf } from './news';
  import Sentence from './Sentence.svelte';

  interface Props {
    table: Table;
    events: readonly unknown[];
    /** The most height that it may take, in pixels. */
    most: number;
    /** Opens the log, where that is not in view. */
    onlog?: () => void;
  }

  const { table, events, most, onlog }: Props = $props();
  const surroundings = getSurroundings();

  const { lines, major } = $derived(newsOf(table, surroundings().game, events));
  let card = $state<HTMLElement>();
  let list = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let leftOut = $state(0);

  /** Shows lines in the order of their priority until the room is used up. */
  function fit(card: HTMLElement, list: HTMLElement) {
    const items = [...list.querySelectorAll('li')];
    const ranked = lines.map((line, nth) => ({ ...line, item: items[nth] }));
    ranked.sort((a, b) => a.priority - b.priority);
    card.style.removeProperty('--needed');
    for (const item of items) item.hidden = false;
    const room = card.clientHeight;
    const heights = new Map(items.map((item) => [item, item.getBoundingClientRect().height]));
    let used = list.offsetHeight - [...heights.values()].reduce((sum, it) => sum + it, 0);
    let [full, shown] = [false, 0];
    for (const { item, essential, minor, priority } of ranked) {
      if (!item) continue;
      const then = used + (heights.get(item) ?? 0);
      full ||= priority > 0 && then > (essential ? Math.max(most, room) : room) + 1;
      item.hidden = full;
      if (!full) [used, shown] = [then, shown + (minor ? 0 : 1)];
    }
    if (used > room + 1) card.style.setProperty('--needed', `${Math.ceil(used) + 2}px`);
    leftOut = major - shown;
  }

  $effect(() => {
    void [width, height];
    if (card && list) fit(card, list);
  });
</script>

<svelte:window bind:innerHeight={height} />

<section class="card" aria-label={text.news.title} bind:this={card} bind:clientWidth={width}>
  <ol class={{ beside: onlog }} bind:this={list}>
    {#each lines as line (line.key)}
      <li class={{ mine: line.mine && !line.minor }}><Sentence {line} /></li>
    {/each}
  </ol>
  {#if !lines.length}<p class="hint">{events.length ? text.news.none : text.log.empty}</p>{/if}
  {#if onlog}
    <button
      aria-label={text.news.openLog}
      data-more={leftOut > 0 ? `+${leftOut}` : ''}
      onclick={onlog}
    >
      {text.log.title}
    </button>
  {/if}
</section>

<style>
  section {
    position: relative;
    min-height: max(var(--news-height), var(--needed, 0px));
    padding: 0;
    overflow: hidden;
    box-shadow: none;
    font-size: var(--news-size, 0.8125rem);
    line-height: 1.2;
  }

  ol,
  p {
    position: absolute;
    inset: 0 0 auto;
    padding: 0.25rem 0.5rem;
    font-size: inherit;
  }

  .beside {
    right: 2.5rem;
  }

  li:not([hidden]) {
    display: flex;
    padding-block: 0.04em;
    color: var(--soft);
  }

  li.mine {
    color: var(--ink);
    font-weight: 600;
    animation: arrive 1.2s;
  }

  @keyframes arrive {
    from {
      background: var(--notice);
    }
  }

  button {
    position: absolute;
    inset: 0 0 0 auto;
    display: grid;
    place-content: center;
    width: 2.75rem;
    border-left: 1px solid var(--line);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
    outline-offset: -3px;
  }

  button::after {
    content: attr(data-more);
    font-size: 0.75rem;
  }
</style>

<!-- @component Each seat's cup, and how many dice are under it. -->
<script lang="ts">
  import { markOf } from '../../ui/marks';
  import type { Table } from '../table';
  import Die from './Die.svelte';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table }: { table: Table<LiarsDice> } = $props();
  const round = $derived(table.view.round);
</script>

<ul>
  {#each table.view.counts as count, seat (seat)}
    <li class={{ due: table.waiting.includes(seat), out: !count }}>
      <b class="clip"><bdi>{table.name(seat)}</bdi></b>
      <span class="under" role="img" aria-label={text.dice(count)}>
        {#key round}
          <svg viewBox="0 0 32 32" fill={markOf(seat).colour} aria-hidden="true">
            <path d="M9 2h14q2 0 2.3 2L29 27H3L6.7 4Q7 2 9 2z" />
            <path d="M10 6h3l-2 18H7.5z" fill="#fff4" />
            <rect x="1" y="26" width="30" height="5" rx="2.5" />
            <rect x="1" y="26" width="30" height="5" rx="2.5" fill="#0004" />
          </svg>
        {/key}
        {#each { length: count }, nth (nth)}<Die />{/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(0.5rem, 2cqh) 0.5rem;
  }

  li {
    --die: clamp(0.7rem, min(3.6cqw, 5cqh), 1.3rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1em;
    width: calc(50% - 0.25rem);
    padding: 0.25em 0.5em 0.4em;
    border-radius: 0.75rem;
    background: var(--card);
    font-size: clamp(0.75rem, 4cqmin, 1.1rem);
    line-height: 1.2;
  }

  .due {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
  }

  .under {
    display: flex;
    align-items: end;
    gap: 0.15rem;
  }

  svg {
    flex: none;
    width: calc(var(--die) * 2);
    margin-right: 0.35rem;
    animation: shake 0.15s 3;
  }

  .out svg {
    opacity: 0.35;
    rotate: 180deg;
    animation: none;
  }

  @container (width >= 26rem) {
    li {
      --die: clamp(0.7rem, min(2.5cqw, 5cqh), 1.3rem);
      width: calc((100% - 1rem) / 3);
    }
  }

  @keyframes shake {
    25% {
      rotate: -12deg;
    }
    75% {
      rotate: 12deg;
    }
  }
</style>

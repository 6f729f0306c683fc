<script lang="ts">
  import type { Board } from '../../generated/isle';
  import Topics from '../Topics.svelte';
  import { effectOf } from './facts';
  import Entry from './panels/Entry.svelte';
  import { partsFor } from './scripted/load.svelte';
  import { text } from './text';

  const { board }: { board: Board } = $props();
  const { groups } = text;

  const glossary = $derived([
    [groups.cards, board.cards.map(([card]) => card)],
    [groups.tools, board.tools.map(([tool]) => tool)],
    [
      groups.squares,
      board.squares.map(({ kind }) => kind).filter((it, nth, all) => all.indexOf(it) === nth),
    ],
    [groups.spirits, ['plenty', 'want', 'mason', 'gale']],
    [groups.wanderers, ['thief', 'warden', 'pedlar']],
    [groups.weather, ['rain', 'fog', 'wind', 'storm']],
  ] as const);
  const topics = $derived(text.help(board.figures));
  const scripted = $derived(partsFor(board));
</script>

<Topics topics={topics.slice(0, 1)} />
{#if scripted}<scripted.Rules {board} />{/if}
<Topics topics={topics.slice(1)} />
{#each glossary as [heading, pieces] (heading)}
  <details>
    <summary>{heading}</summary>
    <div class="stack">
      {#each pieces as piece (piece)}<Entry {piece}>{effectOf(board, piece)}</Entry>{/each}
    </div>
  </details>
{/each}

<style>
  summary {
    padding-block: 0.3rem;
    font: 600 1rem var(--display);
    cursor: pointer;
  }
</style>

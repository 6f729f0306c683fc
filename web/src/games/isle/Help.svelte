<script lang="ts">
  import type { Board } from '../../generated/isle';
  import Topics from '../Topics.svelte';
  import { effectOf } from './facts';
  import Entry from './panels/Entry.svelte';
  import ObjectEntry from './scripted/ObjectEntry.svelte';
  import { objectsOf } from './scripted/objects';
  import { text as scripted } from './scripted/text';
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
  const described = $derived(objectsOf(board).filter(({ about }) => about));
</script>

<Topics topics={text.help(board.figures)} />
{#if described.length}
  <details>
    <summary>{scripted.guide}</summary>
    <div class="stack">
      {#each described as { number } (number)}
        <ObjectEntry table={{ board, name: String }} {number} />
      {/each}
    </div>
  </details>
{/if}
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

<!-- @component The viewer's purse, hand of cards and bag of tools. -->
<script lang="ts">
  import type { Card, Tool } from '../../../generated/isle';
  import Icon from '../art/Icon.svelte';
  import { effectOf, isShared } from '../facts';
  import type { Stage } from '../motion/stage.svelte';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import Figure from './Figure.svelte';
  import { usesOf } from './options';
  import Tile from './Tile.svelte';

  const { table, stage, desk }: { table: IsleTable; stage: Stage; desk: Desk } = $props();
  const words = text.kit;

  const seat = $derived(table.seat ?? 0);
  const player = $derived(stage.view.players[seat]);
  const hand = $derived(table.view.hand ?? []);
  const tools = $derived(table.view.players[seat]?.tools ?? []);

  function cover() {
    desk.held = null;
    desk.covered = true;
  }
</script>

{#snippet tiles(pieces: (Card | Tool)[], isCard: boolean, none: string)}
  {#each pieces.filter((it, nth) => pieces.indexOf(it) === nth) as piece (piece)}
    <Tile
      {piece}
      {isCard}
      ready={usesOf(table, piece).length > 0}
      pressed={desk.held === piece}
      copies={pieces.filter((it) => it === piece).length}
      title={effectOf(table.board, piece)}
      onclick={() => (desk.held = desk.held === piece ? null : piece)}
    />
  {:else}
    <p class="hint">{none}</p>
  {/each}
{/snippet}

<section class="card" aria-label={words.label}>
  <div class="purse">
    <Figure icon="coin" label={text.players.cash} value={player?.cash} />
    <Figure icon="bank" label={text.players.savings} value={player?.savings} />
    <Figure icon="points" label={text.players.points} value={player?.points} />
  </div>
  <div class="pieces">
    {#if desk.covered && hand.length}
      <button class="button" onclick={() => (desk.covered = false)}>
        <Icon name="card" />{words.show(table.name(seat))}
      </button>
    {:else}
      {@render tiles(hand, true, words.noCards)}
      {#if isShared(table) && hand.length}
        <button class="button small quiet" onclick={cover}>{words.hide}</button>
      {/if}
    {/if}
    <hr />
    {@render tiles(tools, false, words.noTools)}
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0 0 0 0.6rem;
    box-shadow: none;
  }

  .purse {
    display: grid;
    flex: none;
    gap: 0.1rem;
    min-width: 3.75rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .pieces {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.3rem;
    min-height: 5.1rem;
    padding: 0.5rem 0.5rem 0.5rem 0.2rem;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .pieces > :is(p, .button) {
    flex: none;
    padding-inline: 0.5rem;
  }

  hr {
    align-self: stretch;
    margin: 0 0.15rem;
    border: 0;
    border-left: 1px solid var(--line);
  }

  @media (width >= 48rem) {
    .pieces {
      flex-wrap: wrap;
    }
  }
</style>

<!-- @component All that everybody may know of a player. -->
<script lang="ts">
  import type { Seat } from '../../../generated/isle';
  import { number } from '../../../text/language';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../art/Icon.svelte';
  import { effectOf, plotsOf, squareName } from '../facts';
  import { partsFor } from '../scripted/load.svelte';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import { type Condition, conditionsOf } from './conditions';
  import Entry from './Entry.svelte';
  import PlotList from './PlotList.svelte';
  import Sums from './Sums.svelte';

  interface Props {
    table: IsleTable;
    seat: Seat;
    open: Open;
    onclose: () => void;
  }

  const { table, seat, open, onclose }: Props = $props();
  const words = text.players;
  const states: Partial<Record<Condition['piece'], string>> = words.states;

  const { board, view } = $derived(table);
  const player = $derived(view.players[seat]);
  const squares = $derived(plotsOf(view, seat));
  const scripted = $derived(partsFor(table.board));
</script>

<Dialog title={table.name(seat)} {onclose}>
  {#if player}
    <p class="hint">{text.calendar.at(squareName(board, player.square))}</p>
    <Sums
      sums={[
        [words.cash, player.cash],
        [words.savings, player.savings],
        [words.worth, view.worth[seat] ?? 0],
        [words.points, player.points],
        [words.cards, view.hand_sizes[seat] ?? 0],
      ]}
    />
    {#each conditionsOf(view, seat) as { piece, note } (piece)}
      <Entry {piece} {note}>{states[piece] ?? effectOf(board, piece, view)}</Entry>
    {/each}
    {#if scripted}<scripted.QuestList {table} {seat} heading={scripted.text.quests} />{/if}
    <h3>{text.groups.tools}</h3>
    <ul>
      {#each player.tools as tool, nth (nth)}
        <li><Icon name={tool} /> {text.names[tool]}</li>
      {:else}
        <li class="hint">{text.kit.noTools}</li>
      {/each}
    </ul>
    <h3>{text.market.title}</h3>
    <ul>
      {#each view.stocks as { company }, nth (company)}
        <li>
          <Icon name={company} />
          {text.names[company]} <b>{number(player.shares[nth] ?? 0)}</b>
        </li>
      {/each}
    </ul>
    <h3>{words.land}</h3>
    {#if squares.length}<PlotList {table} {squares} {open} />{:else}<p class="hint">
        {words.noLand}
      </p>{/if}
  {/if}
</Dialog>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    font-size: 0.875rem;
  }
</style>

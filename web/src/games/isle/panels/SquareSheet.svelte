<!-- @component Any square: what it does or costs, its street, and all that is on it now. -->
<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import Dialog from '../../../ui/Dialog.svelte';
  import Token from '../../../ui/Token.svelte';
  import { effectOf, squareName, streetOf } from '../facts';
  import { partsFor } from '../scripted/load.svelte';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Entry from './Entry.svelte';
  import PlotList from './PlotList.svelte';
  import Sums from './Sums.svelte';

  interface Props {
    table: IsleTable;
    square: Square;
    open: Open;
    onclose: () => void;
  }

  const { table, square, open, onclose }: Props = $props();
  const words = text.square;

  const { board, view } = $derived(table);
  const space = $derived(board.squares[square]);
  const street = $derived(streetOf(board, square));
  const { owner, level } = $derived(view.plots[square] ?? { owner: null, level: 0 });
  const spell = $derived(view.spells[space?.street ?? -1]);
  const ladder = $derived(view.toll_ladders[space?.street ?? -1] ?? []);
  const due = $derived(view.dues[square]);
  const isHere = (it: { square: Square | null }) => it.square === square;
  const pieces = $derived([
    ...view.spirits.filter(isHere).map(({ spirit }) => spirit),
    ...view.wanderers.filter(isHere).map(({ wanderer }) => wanderer),
    ...view.hazards.filter(isHere).map(({ tool }) => tool),
  ]);
  const scripted = $derived(partsFor(board));
  const objects = $derived(scripted?.objectsOn(board, view, square) ?? []);
  const characters = $derived(objects.filter(({ host }) => host === 'character'));
  const places = $derived(
    objects.filter((it) => it.host !== 'character' && scripted?.hasNews(view, it)),
  );
  const seats = $derived(view.players.flatMap((it, seat) => (isHere(it) && !it.out ? [seat] : [])));
</script>

{#snippet entries(listed: typeof objects)}
  {#if scripted}
    {#each listed as { number } (number)}<scripted.ObjectEntry {table} {view} {number} />{/each}
  {/if}
{/snippet}

<Dialog title={squareName(board, square)} {onclose}>
  {#if street}
    <p class="row callout">
      {#if owner === null}
        {words.unowned(view.prices[square] ?? 0)}
      {:else}
        <Token seat={owner} />
        <span class="grow">{words.owner(table.name(owner))}</span>
        <b>{words.toll(view.tolls[square] ?? 0)}</b>
      {/if}
    </p>
    {#if due !== undefined && owner !== table.seat && due !== view.tolls[square]}
      <p><b>{words.due(due)}</b></p>
    {/if}
  {:else if space && (space.kind !== 'park' || !(places.length || characters.length))}
    <Entry piece={space.kind}>
      {effectOf(board, space.kind, view)}
      {#if space.kind === 'cave'}{words.hoard(view.hoard)}{/if}
    </Entry>
  {/if}
  {@render entries(places)}

  {#if pieces.length || seats.length || characters.length}<h3>{words.here}</h3>{/if}
  {@render entries(characters)}
  {#each seats as seat (seat)}<p class="row"><Token {seat} />{table.name(seat)}</p>{/each}
  {#each pieces as piece (piece)}<Entry {piece}>{effectOf(board, piece, view)}</Entry>{/each}

  {#if street}
    <h3>{words.ladder}</h3>
    <Sums sums={ladder.map((toll, nth) => [text.level(nth), toll])} current={level} />
    <p class="hint">
      {words.ladderHint}
      {words.building(view.building_costs[space?.street ?? -1] ?? 0)}
    </p>
    <h3>{words.street}</h3>
    {#if spell}
      <Entry piece={spell.kind} note={text.daysLeft(spell.left)}>{words.spells[spell.kind]}</Entry>
    {/if}
    <PlotList {table} squares={street.plots} current={square} {open} />
  {/if}
</Dialog>

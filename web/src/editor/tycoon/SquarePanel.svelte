<script lang="ts">
  import { tick } from 'svelte';
  import { printed } from '../../games/tycoon/lookup';
  import type { Space } from '../../generated/tycoon';
  import Grid from '../fields/Grid.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextField from '../fields/TextField.svelte';
  import GlyphButton from '../GlyphButton.svelte';
  import { useSession } from '../session.svelte';
  import * as squares from './squares';
  import StreetFields from './StreetFields.svelte';
  import { words } from './text';
  import type { Town } from './town';

  interface Props {
    town: Town;
    square: number;
    select: (square: number) => void;
  }

  const { town, square, select }: Props = $props();
  const session = useSession<Town>();
  const KINDS = Object.entries(words.kinds) as [squares.Kind, string][];

  let nameBox = $state<HTMLElement>();

  const space = $derived(town.squares[square]);
  const count = $derived(town.squares.length);
  const path = $derived(`squares.${square}`);

  /** A finger's press does not bring up the keyboard, which would hide the board. */
  export function showName(focuses: boolean) {
    const field = nameBox?.querySelector('input');
    field?.scrollIntoView({ block: 'nearest' });
    if (!focuses) return;
    field?.focus();
    field?.select();
  }

  function change(key: string, alter: (it: Space) => unknown) {
    session.edit(({ squares }) => squares[square] && alter(squares[square]), `${path}.${key}`);
  }

  async function renameAt(other: number) {
    select(other);
    await tick();
    showName(true);
  }

  function move(to: number) {
    session.edit((it) => squares.moveSquare(it, square, to));
    select(to);
  }

  function add() {
    const added = square + 1;
    session.edit((it) => squares.addSquareAfter(it, square));
    void renameAt(added);
  }
</script>

{#snippet figure(key: 'amount' | 'house_cost' | 'mortgage', value: number)}
  <NumberField
    label={words[key]}
    path="{path}.{key}"
    {value}
    oninput={(figure) => change(key, (it) => Object.assign(it, { [key]: figure }))}
  />
{/snippet}

{#if space}
  <div class="row name" bind:this={nameBox}>
    <GlyphButton
      name="left"
      label={words.previous}
      onclick={() => select((square + count - 1) % count)}
    />
    <div class="grow">
      <TextField
        label={words.squareName(square)}
        path="{path}.name"
        value={printed(space.name)}
        oninput={(name) =>
          session.edit((it) => squares.renameSquare(it, square, name), `${path}.name`)}
        onenter={() => renameAt((square + 1) % count)}
      />
    </div>
    <GlyphButton name="right" label={words.next} onclick={() => select((square + 1) % count)} />
  </div>
  <Remarks remarks={session.at(path)} />
  {#key square}
    <Grid columns={2}>
      <SelectField
        label={words.kind}
        path="{path}.kind"
        options={KINDS}
        value={space.kind}
        onpick={(kind) => session.edit((it) => squares.setKind(it, square, kind), `${path}.kind`)}
      />
      {#if 'price' in space}
        <NumberField
          label={words.price}
          path="{path}.price"
          value={space.price}
          oninput={(price) => change('price', (it) => squares.reprice(it, price))}
        />
      {:else if space.kind === 'tax'}
        {@render figure('amount', space.amount)}
      {:else if space.kind === 'card'}
        <SelectField
          label={words.cards.deck}
          path="{path}.deck"
          options={town.decks.map(({ id, name }) => [id, printed(name)])}
          value={space.deck}
          onpick={(deck) => change('deck', (it) => Object.assign(it, { deck }))}
        />
      {/if}
    </Grid>
    {#if space.kind === 'street'}<StreetFields {town} {square} street={space} />{/if}
    {#if 'mortgage' in space}
      <Grid columns={2}>
        {#if space.kind === 'street'}{@render figure('house_cost', space.house_cost)}{/if}
        {@render figure('mortgage', space.mortgage)}
      </Grid>
    {/if}
  {/key}
  <div class="place">
    <button
      class="button small"
      data-repeat
      disabled={square === 0}
      onclick={() => move(square - 1)}
    >
      {words.earlier}
    </button>
    <SelectField
      label={words.moveTo}
      options={town.squares.map((_, place) => [place, String(place)])}
      value={square}
      onpick={move}
    />
    <button
      class="button small"
      data-repeat
      disabled={square === count - 1}
      onclick={() => move(square + 1)}
    >
      {words.later}
    </button>
  </div>
{/if}
<div class="actions">
  <button class="button" onclick={add}>{words.add}</button>
  <button
    class="button danger"
    disabled={!space}
    onclick={() => session.edit((it) => squares.removeSquare(it, square))}
  >
    {words.remove}
  </button>
</div>

<style>
  .name {
    align-items: start;
  }

  .name > :global(.button) {
    margin-top: 1.6rem;
  }

  .place {
    display: grid;
    grid-template-columns: 1fr 7.5rem 1fr;
    align-items: end;
    gap: 0.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .place .button {
    min-height: 2.75rem;
  }
</style>

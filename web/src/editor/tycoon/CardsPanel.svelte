<!-- @component One deck's cards, of which one at a time is open. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { printed } from '../../games/tycoon/lookup';
  import type { Deck } from '../../generated/tycoon';
  import Grid from '../fields/Grid.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextField from '../fields/TextField.svelte';
  import Fold from '../Fold.svelte';
  import { useSession } from '../session.svelte';
  import CardFields from './CardFields.svelte';
  import { addCard, addDeck, removeDeck, renameDeck } from './cards';
  import { words as all } from './text';
  import type { Town } from './town';

  interface Props {
    town: Town;
    chosen: number;
    open: number | undefined;
  }

  let { town, chosen = $bindable(), open = $bindable() }: Props = $props();
  const session = useSession<Town>();
  const words = all.cards;

  let list = $state<HTMLElement>();

  const nth = $derived(Math.min(chosen, town.decks.length - 1));
  const deck = $derived(town.decks[nth]);
  const path = $derived(`decks.${nth}`);

  function change(alter: (town: Town, deck: Deck) => unknown, run?: string) {
    session.edit((it) => it.decks[nth] && alter(it, it.decks[nth]), run);
  }

  async function newCard() {
    open = deck?.cards.length;
    change(addCard);
    await tick();
    list?.querySelector('textarea')?.focus();
  }

  function newDeck() {
    [chosen, open] = [town.decks.length, 0];
    session.edit(addDeck);
  }
</script>

{#if deck}
  <Grid columns={2}>
    <SelectField
      label={words.deck}
      options={town.decks.map(({ name }, each) => [each, printed(name)])}
      value={nth}
      onpick={(each) => ([chosen, open] = [each, undefined])}
    />
    <TextField
      label={words.deckName}
      path="{path}.name"
      value={printed(deck.name)}
      oninput={(name) => change((town, it) => renameDeck(town, it, name), `${path}.name`)}
    />
  </Grid>
  <Remarks remarks={session.at(path, `${path}.id`)} />
  <ol class="field" bind:this={list}>
    {#each deck.cards as card, place (place)}
      <Fold
        path="{path}.cards.{place}"
        isOpen={open === place}
        ontoggle={() => (open = open === place ? undefined : place)}
      >
        {#snippet head()}
          <bdi class="grow">
            {open === place ? words.card(printed(deck.name), place + 1) : printed(card.text) || '…'}
          </bdi>
        {/snippet}
        <CardFields {town} {card} deck={nth} {place} onremove={() => (open = undefined)} />
      </Fold>
    {/each}
  </ol>
  <button class="button" onclick={newCard}>{words.add}</button>
{/if}
<div class="actions">
  <button class="button" onclick={newDeck}>{words.addDeck}</button>
  {#if deck}
    <button class="button danger" onclick={() => change(removeDeck)}>{words.removeDeck}</button>
  {/if}
</div>

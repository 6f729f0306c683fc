<script lang="ts">
  import { printed } from '../../games/tycoon/lookup';
  import type { Card } from '../../generated/tycoon';
  import Grid from '../fields/Grid.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextField from '../fields/TextField.svelte';
  import { useSession } from '../session.svelte';
  import { figuresOf, sendTo, setFigure, withEffect, type Effect } from './cards';
  import { words as all } from './text';
  import { squareOptions, type Town } from './town';

  interface Props {
    town: Town;
    card: Card;
    deck: number;
    place: number;
    onremove: () => void;
  }

  const { town, card, deck, place, onremove }: Props = $props();
  const session = useSession<Town>();
  const words = all.cards;
  const EFFECTS = Object.entries(words.effects) as [Effect, string][];

  const path = $derived(`decks.${deck}.cards.${place}`);

  function change(key: string, alter: (card: Card, town: Town, cards: Card[]) => void) {
    session.edit((town) => {
      const cards = town.decks[deck]?.cards;
      if (cards?.[place]) alter(cards[place], town, cards);
    }, `${path}.${key}`);
  }

  function remove() {
    session.edit((it) => it.decks[deck]?.cards.splice(place, 1));
    onremove();
  }
</script>

<Remarks remarks={session.at(path, `${path}.id`)} />
<TextField
  label={words.text}
  path="{path}.text"
  isSentence
  value={printed(card.text)}
  oninput={(text) => change('text', (it) => (it.text = text))}
/>
<SelectField
  label={words.effect}
  path="{path}.effect"
  options={EFFECTS}
  value={card.effect}
  onpick={(effect) =>
    change('effect', (it, town, cards) => (cards[place] = withEffect(town, it, effect)))}
/>
{#if card.effect === 'advance_to'}
  <SelectField
    label={words.goal}
    path="{path}.square"
    options={squareOptions(town)}
    value={card.square}
    onpick={(square) => change('square', (it, town) => sendTo(town, it, square))}
  />
{:else}
  <Grid columns={2}>
    {#each figuresOf(card) as [key, value] (key)}
      <NumberField
        label={words.figures[key]}
        path="{path}.{key}"
        {value}
        oninput={(figure) => change(key, (it) => setFigure(it, key, figure))}
      />
    {/each}
  </Grid>
{/if}
<button class="button small danger" onclick={remove}>{words.remove}</button>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { printed } from '../../games/tycoon/lookup';
  import Frame from '../Frame.svelte';
  import type { GameEditorProps } from '../interface';
  import type { Locate } from '../remarks';
  import { useSession } from '../session.svelte';
  import { words as common } from '../text';
  import CardsPanel from './CardsPanel.svelte';
  import FiguresPanel from './FiguresPanel.svelte';
  import NamesPanel from './NamesPanel.svelte';
  import Ring from './Ring.svelte';
  import SquarePanel from './SquarePanel.svelte';
  import { words } from './text';
  import type { Town } from './town';

  let { selected = $bindable() }: GameEditorProps = $props();
  const session = useSession<Town>();

  let deck = $state(0);
  let card = $state<number>();
  /** The square whose name is being typed in the list. */
  let named = $state<number>();
  let squarePanel = $state<SquarePanel>();

  const town = $derived(session.doc as Town);
  const place = $derived(selected?.kind === 'square' ? selected.place : undefined);
  const square = $derived(Math.min(typeof place === 'number' ? place : 0, town.squares.length - 1));

  $effect(() => {
    if (place !== undefined) untrack(() => (session.tab = 'square'));
  });

  function select(place: number) {
    [selected, session.tab] = [{ kind: 'square', place }, 'square'];
  }

  async function press(place: number, byTouch: boolean) {
    select(place);
    await tick();
    squarePanel?.showName(!byTouch);
  }

  const locate: Locate = ([table, first, , second]) => {
    const open = (tab: string) => () => (session.tab = tab);
    const nth = Number(first);
    const figures: Record<string, string> = { ...words.figures, ...words.lists };
    if (table === 'rules')
      return { label: figures[first ?? ''] ?? words.tabs.figures, show: open('figures') };
    if (table === 'name' || table === 'translations')
      return { label: common.boardName, show: open('names') };
    if (table === 'groups') return { label: words.groups, show: open('names') };
    if (table === 'squares' && town.squares[nth])
      return {
        label: printed(town.squares[nth].name) || words.square(nth),
        show: () => select(nth),
      };
    if (table !== 'decks' || !town.decks[nth]) return undefined;
    const [name, which] = [printed(town.decks[nth].name), second ? Number(second) : undefined];
    return {
      label: which === undefined ? name || words.cards.deck : words.cards.card(name, which + 1),
      show: () => ([session.tab, deck, card] = ['cards', nth, which]),
    };
  };
</script>

<Frame tabs={words.tabs} {locate}>
  {#snippet board()}
    <Ring {town} chosen={session.tab === 'square' ? square : named} onpress={press} />
  {/snippet}
  {#snippet panel(tab)}
    {#if tab === 'names'}
      <NamesPanel {town} bind:named />
    {:else if tab === 'square'}
      <SquarePanel {town} {square} {select} bind:this={squarePanel} />
    {:else if tab === 'cards'}
      <CardsPanel {town} bind:chosen={deck} bind:open={card} />
    {:else}
      <FiguresPanel {town} />
    {/if}
  {/snippet}
</Frame>

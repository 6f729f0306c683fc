<!-- @component One square, as the match now has it. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Square } from '../../../generated/tycoon';
  import { allows } from '../../asks';
  import { deedOf, groupOf, squareName } from '../lookup';
  import type { Stage } from '../motion/stage.svelte';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';
  import Tile from './Tile.svelte';

  interface Props extends HTMLButtonAttributes {
    table: TycoonTable;
    stage: Stage;
    square: Square;
  }

  const { table, stage, square, ...rest }: Props = $props();
  const words = text.board;

  const { board } = $derived(table);
  const { view } = $derived(stage);
  const space = $derived(board.squares[square]);
  const name = $derived(squareName(board, square));
  const group = $derived(groupOf(board, square));
  const deed = $derived(deedOf(view, square));
  const cost = $derived(space?.kind === 'tax' ? space.amount : board.titles[square]?.price);
  const inFocus = $derived(square === (view.auction?.square ?? view.players[view.turn]?.at));
  const rent = $derived(`${space?.kind === 'utility' ? '×' : ''}${deed?.rent}`);
  const buildable = $derived(allows(table.ask, { type: 'build', square }));
  const changing = $derived.by(() => {
    const { event } = stage.beat;
    if (event?.type === 'traded') {
      return [event.offer.give, event.offer.take].some((it) => it.squares?.includes(square));
    }
    return event && event.type !== 'paid' && 'square' in event && event.square === square;
  });

  const facts = $derived.by(() => {
    const here = view.players.flatMap(({ at, out }, seat) =>
      at === square && !out ? [table.name(seat)] : [],
    );
    return [
      deed && words.owner(table.name(deed.owner)),
      deed?.level && words.level(deed.level),
      deed?.mortgaged && words.mortgaged,
      here.length && words.visitors(here),
      deed ? !deed.mortgaged && words.rent(rent) : cost !== undefined && words.cost(cost),
      buildable && words.buildable,
    ].filter((fact) => typeof fact === 'string');
  });
</script>

<Tile
  {board}
  {square}
  label={words.square(name, facts)}
  colour={group?.colour}
  figure={deed ? rent : cost}
  {inFocus}
  {deed}
  {buildable}
  {changing}
  {...rest}
/>

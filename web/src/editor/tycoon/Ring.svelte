<!-- @component The board as the table draws it, with its mistakes and its landing odds. -->
<script lang="ts">
  import '../../games/tycoon/board/board.css';
  import { DEPTH, squareAfter } from '../../games/tycoon/board/layout';
  import Tile from '../../games/tycoon/board/Tile.svelte';
  import { printed } from '../../games/tycoon/lookup';
  import { text } from '../../games/tycoon/text';
  import type { Space } from '../../generated/tycoon';
  import Harbour from '../../ui/Harbour.svelte';
  import { worstOf } from '../remarks';
  import { useSession } from '../session.svelte';
  import { percent, words as common } from '../text';
  import { words } from './text';
  import { colourOf, costOf, type Town } from './town';

  interface Props {
    town: Town;
    chosen: number | undefined;
    onpress: (square: number, byTouch: boolean) => void;
  }

  const { town, chosen, onpress }: Props = $props();
  const session = useSession();

  let showsOdds = $state(false);
  let focused = $state<number>();
  let byTouch = false;
  let section: HTMLElement;

  const count = $derived(town.squares.length);
  const judged = $derived(session.verdict?.landing_odds);
  const odds = $derived(showsOdds && judged?.length === count ? judged : undefined);
  const likeliest = $derived(odds?.toSorted((a, b) => b - a)[1] ?? 1);
  const space = $derived(town.squares[chosen ?? -1]);

  function describe({ name }: Space, square: number): string {
    const [severity, share] = [worstOf(session.within(`squares.${square}`)), odds?.[square]];
    const facts = [
      share !== undefined && words.odds(percent(share)),
      severity && common.has[severity],
    ].filter((fact) => typeof fact === 'string');
    return text.board.square(printed(name) || words.square(square), facts);
  }

  function steer(key: KeyboardEvent, from: number) {
    byTouch = false;
    const to = key.altKey || key.metaKey ? undefined : squareAfter(key.key, from, count);
    if (to === undefined) return;
    key.preventDefault();
    section.querySelectorAll('button')[to]?.focus();
  }
</script>

<section class="tycoon-board" aria-label={text.board.label} bind:this={section}>
  {#each town.squares as each, square (square)}
    {const share = $derived(odds?.[square])}
    {const severity = $derived(worstOf(session.within(`squares.${square}`)))}
    <Tile
      board={town}
      {square}
      label={describe(each, square)}
      colour={colourOf(town, each)}
      figure={share === undefined ? costOf(each) : (100 * share).toFixed(1)}
      inFocus={square === chosen}
      data-harmless
      data-meaning="square {square}"
      aria-current={square === chosen}
      tabindex={square === (focused ?? chosen ?? 0) ? 0 : -1}
      onpointerdown={({ pointerType }) => (byTouch = pointerType !== 'mouse')}
      onclick={() => onpress(square, byTouch)}
      onkeydown={(key) => steer(key, square)}
      onfocus={() => (focused = square)}
      onblur={() => (focused = undefined)}
    >
      {#if share !== undefined}
        <span class="heat" style:scale="1 {Math.min(1, (0.8 * share) / likeliest)}"></span>
      {/if}
      {#if severity}<span class={['mark', severity]} aria-hidden="true"><b>!</b></span>{/if}
    </Tile>
  {/each}
  <div class="centre" style:inset="{DEPTH}%">
    <Harbour />
    <div class="over">
      <p class="town clip">{session.name}</p>
      <p class="pill"><bdi>{space ? printed(space.name) || '…' : words.press}</bdi></p>
      {#if showsOdds}<p class="pill key">{odds ? words.oddsKey : words.noOdds}</p>{/if}
      <label class="pill row">
        <input type="checkbox" bind:checked={showsOdds} />{words.showOdds}
      </label>
    </div>
  </div>
</section>

<style>
  section {
    --board: auto;
    max-width: max(18rem, var(--room));
    aspect-ratio: 1;
    margin-inline: auto;
  }

  .centre,
  .over,
  .heat,
  .mark {
    position: absolute;
    inset: 0;
  }

  .over {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1.5cqw;
    padding: 2.5cqw;
    font-size: max(2cqw, 0.8125rem);
    text-align: center;
  }

  .town {
    flex: none;
    max-width: 100%;
    font: 650 max(5cqw, 1.1rem) / 1.2 var(--display);
  }

  .pill {
    text-wrap: balance;
    padding: 0.3em 0.8em;
    border-radius: 1em;
    background: var(--card);
    box-shadow: 0 1px 3px #0003;
    font-weight: 600;
  }

  .key {
    font-size: 0.85em;
    font-weight: 400;
  }

  .over > :nth-child(3) {
    margin-top: auto;
  }

  section > :global(button) {
    isolation: isolate;
  }

  .heat {
    z-index: -1;
    background: #f0892b55;
    transform-origin: bottom;
  }

  .mark {
    --tone: #c22718;
    border: max(0.4cqw, 2px) solid var(--tone);
  }

  .warning {
    --tone: #8a5a00;
    border-style: dashed;
  }

  .mark b {
    position: absolute;
    top: 0;
    right: 0;
    padding: 0 0.3em;
    background: var(--tone);
    color: #fff;
    font: 700 max(2cqw, 0.7rem) / 1.2 sans-serif;
  }
</style>

<!-- @component A round table with the viewer at its foot, and each card before its player. -->
<script lang="ts">
  import Token from '../../../ui/Token.svelte';
  import { BACK_COLOUR } from '../art/paint';
  import { turned } from '../board/geometry';
  import Press from '../choosing/Press.svelte';
  import Figure from '../parts/Figure.svelte';
  import { keyed } from '../parts/keys';
  import type { Play } from '../parts/play.svelte';
  import { describePiece, likenessOf, type Piece } from '../parts/piece';
  import { text } from '../text';

  interface Props {
    play: Play;
    cards: Piece[];
    held: (number | null)[];
    title?: string;
  }

  const { play, cards, held, title }: Props = $props();
  const id = $props.id();

  const MOST_BACKS = 20;
  /** The cards are of one deck, so their backs do not take their holders' colours. */
  const BACK = { hidden: true, colour: BACK_COLOUR };

  const { table, draft } = $derived(play);

  /** Play goes clockwise, so the next player sits on the left. */
  const angleOf = (seat: number) => ((seat - (table.seat ?? 0)) * 360) / table.seats.length;
  const towards = (seat?: number) =>
    seat === undefined ? { x: 0, y: 0 } : turned({ x: 0, y: 1 }, angleOf(seat));

  const laid = $derived(
    keyed(cards, (it) => it.id ?? likenessOf(it, 'card')).map((it, nth) => {
      const { seat } = it.item;
      const before = cards.slice(0, nth).filter((card) => card.seat === seat).length;
      const all = cards.filter((card) => card.seat === seat).length;
      return { ...it, ...towards(seat), aside: before - (all - 1) / 2 };
    }),
  );
</script>

<div class="room">
  <div class="cloth" role="group" aria-label={title ?? text.trick}>
    {#each table.seats, seat (seat)}
      {const { x, y } = $derived(towards(seat))}
      {const backs = $derived(seat === table.seat ? 0 : Math.min(MOST_BACKS, held[seat] ?? 0))}
      <div class="sitter" data-sits={seat} style:--x={x} style:--y={y}>
        {#each { length: backs }, nth (nth)}
          {const side = $derived(nth - (backs - 1) / 2)}
          <div class="back" style:--side={side}>
            <Figure
              {play}
              piece={{ ...BACK, seat }}
              usual="card"
              angle={side * 5}
              where="{id} {seat}"
            />
          </div>
        {/each}
        <span class={['plate', { due: table.waiting.includes(seat), alone: seat === table.seat }]}>
          <Token {seat} /><bdi class="clip">{table.name(seat)}</bdi>
          {#if held[seat] !== null}<span class="unseen">{text.holds(held[seat] ?? 0)}</span>{/if}
        </span>
      </div>
    {/each}
    {#each laid as { item: piece, key, x, y, aside } (key)}
      {const [role, name] = $derived([draft.roleOf(piece), describePiece(table, piece)])}
      <div class="played" style:--x={x} style:--y={y} style:--aside={aside}>
        <div class="face" role="img" aria-label={name}>
          <Figure
            {play}
            {piece}
            usual="card"
            angle={x * -6 + y * 2}
            state={role && 'open'}
            where={id}
          />
        </div>
        {#if role}<Press {play} thing={piece} {role} {name} />{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    place-items: center;
    height: 100%;
  }

  .cloth {
    container-type: size;
    position: relative;
    width: min(100cqw, 190cqh);
    height: min(100cqh, 105cqw);
    border: clamp(0.3rem, 1.8cqmin, 0.8rem) solid #6d4526;
    border-radius: 22cqmin;
    background: radial-gradient(ellipse at 50% 45%, #2c8060, #17523f 75%);
    box-shadow:
      inset 0 0 0 1px #0008,
      inset 0 0 2rem #0007,
      0 0 0 1px #3c2412,
      var(--shadow);
    user-select: none;
  }

  .sitter,
  .played,
  .back,
  .plate {
    position: absolute;
  }

  .face {
    height: 100%;
  }

  .sitter {
    --card: min(10cqw, 12cqh);
    top: calc(50% + var(--y) * (50cqh - var(--card) * 0.95 - 0.45rem));
    left: calc(50% + var(--x) * (50cqw - max(2.6rem, var(--card) * 1.3)));
  }

  .back {
    top: calc(var(--card) * (var(--side) * var(--side) * 0.004 - 0.95));
    left: calc(var(--card) * (var(--side) * 0.085 - 0.5));
    width: var(--card);
    height: calc(var(--card) * 1.4);
  }

  .plate {
    --token: 1.25em;
    top: calc(var(--card) * 0.45);
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: max-content;
    max-width: max(4.9rem, var(--card) * 2.5);
    padding: 0.1em 0.5em 0.1em 0.15em;
    border-radius: 1em;
    background: #0c2a21;
    color: #fffbf1;
    font-size: clamp(0.7rem, 3.2cqmin, 1rem);
    font-weight: 600;
    translate: -50% -50%;
  }

  .alone {
    top: calc(var(--card) * 0.7);
  }

  .due {
    background: #ffd970;
    color: #20180a;
  }

  .played {
    --card: min(17.5cqw, 21cqh);
    --apart: clamp(var(--card) * 0.84, 50cqw - var(--card) * 0.5 - 5.2rem, var(--card) * 1.08);
    top: calc(52% + var(--card) * (var(--y) * 0.62 - 0.7));
    left: calc(50% + var(--apart) * var(--x) + var(--card) * (var(--aside) * 0.35 - 0.5));
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: 0.3rem;
  }
</style>

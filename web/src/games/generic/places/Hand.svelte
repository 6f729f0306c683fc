<!-- @component The viewer's cards, in a fan that closes up to fit. -->
<script lang="ts">
  import Press from '../choosing/Press.svelte';
  import Figure from '../parts/Figure.svelte';
  import { keyed } from '../parts/keys';
  import type { Play } from '../parts/play.svelte';
  import { describePiece, likenessOf, type Piece } from '../parts/piece';
  import { text } from '../text';

  interface Props {
    play: Play;
    cards: Piece[];
    title?: string;
    /** It leaves as much of the screen as it can to a board. */
    small: boolean;
  }

  const { play, cards, title, small }: Props = $props();
  const id = $props.id();

  /** From the middle card to the outermost, in degrees. */
  const SPREAD = 7;

  const { table, draft } = $derived(play);
  const isAsked = $derived(cards.some((it) => draft.roleOf(it)));
  const reach = $derived(Math.max(5, (cards.length - 1) / 2));
</script>

<div class="frame">
  <ul class={{ small }} aria-label={title ?? text.hand} style:--count={cards.length}>
    {#each keyed(cards, (it) => it.id ?? likenessOf(it, 'card')) as { item: piece, key }, nth (key)}
      {const role = $derived(draft.roleOf(piece))}
      {const name = $derived(describePiece(table, piece))}
      {const isOn = $derived(role?.on || play.sealed.includes(piece))}
      {const side = $derived((nth - (cards.length - 1) / 2) / reach)}
      {const state = $derived.by(() => {
        if (isOn) return role?.does === 'lift' ? 'lifted' : 'ticked';
        return isAsked && !role ? 'shut' : undefined;
      })}
      <li
        class={{ on: isOn, open: role, lit: role && draft.pointed === piece }}
        style:--side={side}
      >
        <div class="card-of-hand" role="img" aria-label={name} aria-hidden={role && true}>
          <Figure {play} {piece} {state} usual="card" angle={side * SPREAD} where={id} />
        </div>
        {#if role}<Press {play} thing={piece} {role} {name} />{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  ul {
    --width: clamp(2.5rem, min(8.6dvh, 17cqw), 5.6rem);
    --rise: calc(var(--width) * 0.24);
    --step: min(var(--width) * 1.08, (100cqw - var(--width) * 1.2) / max(1, var(--count) - 1));
    display: flex;
    justify-content: center;
    height: calc(var(--width) * 1.52 + var(--rise));
    padding-top: var(--rise);
    user-select: none;
  }

  .small {
    --width: clamp(2.1rem, min(6.2dvh, 17cqw), 5rem);
    --rise: calc(var(--width) * 0.14);
    height: calc(var(--width) * 1.45 + var(--rise));
  }

  /* Each card's button is the part of it that shows. */
  li {
    position: relative;
    flex: none;
    width: var(--step);
    border-radius: 0.3rem;
  }

  li:last-child {
    width: var(--width);
  }

  .card-of-hand {
    position: absolute;
    top: calc(var(--side) * var(--side) * var(--width) * 0.1);
    width: var(--width);
    height: calc(var(--width) * 1.4);
    pointer-events: none;
    transition: translate 0.15s;
  }

  .open .card-of-hand {
    translate: 0 calc(var(--rise) * -0.3);
  }

  .lit .card-of-hand {
    translate: 0 calc(var(--rise) * -0.6);
  }

  .on .card-of-hand {
    translate: 0 calc(var(--rise) * -1);
  }
</style>

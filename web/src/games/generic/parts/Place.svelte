<!-- @component Where a piece lies. It names the piece, and is a button while its choice is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { markOf } from '../../../ui/marks';
  import { text } from '../text';
  import { figure, humanise } from '../words';
  import { followArrow } from './arrows';
  import { COLOURS } from './colours';
  import type { Play } from './offer';
  import { isBare, type Piece } from './read';

  interface Props {
    play: Play;
    piece: Piece;
    look: 'cell' | 'space' | 'die' | 'card';
    /** Its face, which is drawn anew whenever what it shows changes. */
    children: Snippet;
  }

  const { play, piece, look, children }: Props = $props();

  const { table } = $derived(play);
  const { seat, colour, value } = $derived(piece);
  const marked = $derived(piece.marked || play.sealed === piece);
  const carried = $derived(play.offer.get(piece.choice));
  const picture = $derived(piece.picture && table.picture(piece.picture));
  /** `art/red_fox.png` is read out as "Red fox". */
  const nameOf = (file: string) => humanise(table, file.replace(/^.*\/|\.\w+$/g, ''));
  const face = $derived(
    [
      seat !== undefined && table.name(seat),
      piece.hidden && text.faceDown,
      colour && text.colours[colour],
      piece.text ?? (value === undefined && piece.picture && nameOf(piece.picture)),
      value !== undefined && figure(value),
    ].filter((it) => !!it),
  );
  const name = $derived([...face, ...(marked ? [text.marked] : [])].join(text.comma));
  const drawing = $derived(face.join());
  const written = $derived(piece.text ?? (value === undefined ? '' : figure(value)));
  /** In ems, roughly: the longest run that must not break, or a side of the block that all fill. */
  const span = $derived.by(() => {
    const ems = (it: string) => [...it].reduce((sum, c) => sum + (c > '\u2000' ? 1 : 0.6), 0);
    const runs = written.split(/\s|(?=\p{Script=Han})/u).map(ems);
    return Math.max(1, ...runs, Math.sqrt(1.7 * ems(written)));
  });

  const point = () => (play.pointed = piece.choice);
  const leave = () => (play.pointed = undefined);
</script>

<div
  class={[
    'place',
    `as-${look}`,
    { marked, vacant: isBare(piece), open: carried, lit: carried && play.pointed === piece.choice },
  ]}
  style:--fill={colour && COLOURS[colour].fill}
  style:--print={colour && COLOURS[colour].ink}
  style:--owner={seat === undefined ? undefined : markOf(seat).colour}
  style:--span={span}
  title={colour && name}
>
  <div
    class={['face', { pictured: picture }]}
    role={name ? 'img' : undefined}
    aria-label={name || undefined}
    aria-hidden={carried && true}
  >
    {#key drawing}{@render children()}{/key}
    {#if picture}<img class={{ captioned: written }} src={picture} alt="" draggable="false" />{/if}
  </div>
  {#if carried}
    {const { command, label, first, main } = $derived(carried)}
    <!-- It is never `disabled`, which would drop the keyboard's focus. -->
    <button
      data-piece
      data-main-action={main && first === piece ? '' : undefined}
      tabindex={first === piece ? 0 : -1}
      aria-label={name && name !== label ? text.pieceChoice(label, name) : label}
      aria-disabled={table.busy}
      title={label}
      onclick={() => table.busy || table.act(command)}
      onkeydown={followArrow}
      onpointerenter={point}
      onpointerleave={leave}
      onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && point()}
      onblur={leave}
    ></button>
  {/if}
</div>

<style>
  .place {
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
    border-radius: 16%;
    font-family: var(--display);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  .as-card {
    aspect-ratio: 5 / 7;
    border-radius: 0.5rem;
  }

  .as-die {
    border-radius: 20%;
  }

  .face,
  button,
  .face > :global(*) {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .face {
    font-size: min(46cqw, 76cqw / var(--span));
    transition: translate 0.15s;
  }

  .face > img {
    inset: 12%;
    width: 76%;
    height: 76%;
    border-radius: 0;
    object-fit: contain;
    pointer-events: none;
  }

  .face > img.captioned {
    top: 20%;
    height: 46%;
  }

  .pictured :global(bdi) {
    align-self: end;
    padding-bottom: 6cqw;
    font-size: min(19cqw, 1em);
  }

  /* Tokens stand at a space's foot, so its writing is smaller. */
  .as-space > .face {
    font-size: min(36cqw, 76cqw / var(--span));
  }

  .marked {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 0.8rem 2px #ffd97080;
  }

  /* A notch as well, so that the mark does not rest on colour. */
  .marked::after {
    position: absolute;
    top: -0.35rem;
    left: calc(50% - 0.3rem);
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid #4a3505;
    background: var(--gold);
    content: '';
    rotate: 45deg;
    pointer-events: none;
  }

  button {
    width: 100%;
    height: 100%;
    transition: background 0.15s;
  }

  .as-cell > button {
    box-shadow: inset 0 0 0 2px #ffffff73;
  }

  .as-cell.vacant > button::after {
    position: absolute;
    inset: 39%;
    border-radius: 50%;
    background: var(--gold);
    content: '';
  }

  :is(.as-card, .as-die, .as-space) > button {
    box-shadow:
      0 0 0 2px var(--cloth),
      0 0 0 4px #ffffffd9;
  }

  .lit:is(.as-cell, .as-space) > button {
    background: #ffffff29;
    box-shadow: 0 0 0 2px #fff;
  }

  .lit:is(.as-card, .as-die) > .face {
    translate: 0 -0.45rem;
  }

  .lit:is(.as-card, .as-die) > button {
    box-shadow: none;
  }

  button:focus-visible {
    z-index: 2;
    outline: 3px solid #fff;
    outline-offset: 2px;
  }
</style>

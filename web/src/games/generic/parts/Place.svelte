<!-- @component Where a piece lies. It names the piece, and is a button while its choice is open. -->
<script lang="ts">
  import { markOf } from '../../../ui/marks';
  import { fillOf, inkOn } from '../art/paint';
  import Press from '../choosing/Press.svelte';
  import { figure } from '../words';
  import Figure from './Figure.svelte';
  import { describePiece, isBare, likenessOf, type Piece } from './piece';
  import type { Play } from './play.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    play: Play;
    piece: Piece;
    look: 'cell' | 'space' | 'die' | 'card';
    /** Tells this place from others, for pieces that move. */
    where: string;
    count?: number;
  }

  const { play, piece, look, where, count = piece.count }: Props = $props();

  const { table, draft } = $derived(play);
  const { seat, value } = $derived(piece);
  const role = $derived(draft.roleOf(piece));
  const marked = $derived(piece.marked || role?.on || play.sealed.includes(piece));
  const name = $derived(describePiece(table, { ...piece, marked, count }));
  const vacant = $derived(isBare(piece));
  /** A standard piece stands on a plain tile, and any other is that tile's own face. */
  const usual = $derived(look === 'die' || look === 'card' ? look : piece.kind);
  const colour = $derived(usual ? undefined : piece.colour);
  const picture = $derived(!usual && piece.picture && table.picture(piece.picture));
  const written = $derived(piece.text ?? (value === undefined ? '' : figure(value)));
  /** In ems, roughly: the longest run that must not break, or a side of the block that all fill. */
  const span = $derived.by(() => {
    const ems = (it: string) => [...it].reduce((sum, c) => sum + (c > '\u2000' ? 1 : 0.6), 0);
    const runs = written.split(/\s|(?=\p{Script=Han})/u).map(ems);
    return Math.max(1, ...runs, Math.sqrt(1.7 * ems(written)));
  });
  const { pointed } = $derived(draft);
  const lit = $derived(
    role && (pointed === piece || (piece.choice && pointed?.choice === piece.choice)),
  );
</script>

<div
  class={['place', `as-${look}`, { marked, vacant, open: role, lit }]}
  style:--fill={colour && fillOf(colour)}
  style:--print={colour && inkOn(colour)}
  style:--owner={seat === undefined ? undefined : markOf(seat).colour}
  style:--span={span}
  title={piece.colour && name}
>
  <div
    class={['face', { pictured: picture }]}
    role={name ? 'img' : undefined}
    aria-label={name || undefined}
    aria-hidden={role && true}
  >
    {#if look === 'cell' || look === 'space'}
      {#key likenessOf(piece, 'tile')}<Tile piece={usual ? {} : piece} />{/key}
    {/if}
    {#if usual && !vacant}<Figure
        {play}
        piece={{ ...piece, marked: false, count }}
        {usual}
        state={role?.does === 'lift' && role.on ? 'lifted' : undefined}
        {where}
      />{/if}
    {#if picture}<img class={{ captioned: written }} src={picture} alt="" draggable="false" />{/if}
  </div>
  {#if role}<div class="press"><Press {play} thing={piece} {role} {name} /></div>{/if}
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
  .press,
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

  .vacant:is(.as-card, .as-die) > .face {
    border: 2px dashed #8888;
    background: #0002;
  }

  .press {
    transition: background 0.15s;
  }

  /* Each mark is light beside dark, so that it shows on any colour. */
  .as-cell > .press {
    box-shadow:
      inset 0 0 0 1px #0a4a24,
      inset 0 0 0 3px #8dffb4,
      inset 0 0 0 4px #0a4a24;
  }

  .as-cell.vacant > .press {
    background: radial-gradient(closest-side, #8dffb4 20%, #0a4a24 23% 28%, transparent 31%);
    box-shadow: inset 0 0 0 2px #ffffff73;
  }

  :is(.as-card, .as-die, .as-space) > .press {
    box-shadow:
      0 0 0 1px #0a4a24,
      0 0 0 3px #8dffb4,
      0 0 0 4px #0a4a24;
  }

  .lit:is(.as-cell, .as-space) > .press {
    background-color: #ffffff29;
    box-shadow: 0 0 0 2px #fff;
  }

  .lit:is(.as-card, .as-die) > .face {
    translate: 0 -0.45rem;
  }

  .lit:is(.as-card, .as-die) > .press {
    box-shadow: none;
  }
</style>

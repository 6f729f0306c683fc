<!-- @component A piece as it is drawn anywhere on the table. It fills its parent. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import type { Kind } from '../art/face';
  import type { Tracked } from '../motion/slides';
  import { figure } from '../words';
  import type { Play } from './play.svelte';
  import { faceOf, likenessOf, type Piece } from './piece';

  interface Props extends Pick<Tracked, 'where' | 'at' | 'hopsFrom'> {
    play: Play;
    piece: Piece;
    /** What it is if it has no kind. */
    usual: Kind;
    angle?: number;
    /** It shows that a press takes it, or has. `ready` is a fainter `open`, for one of many. */
    state?: 'ready' | 'open' | 'lifted' | 'ticked' | 'shut';
    count?: number;
  }

  const { play, piece, usual, angle = 0, state, count = piece.count, ...place }: Props = $props();

  const face = $derived(faceOf(play.table, piece, usual));
  const tracked = (): Tracked => {
    const { id, seat, hidden, toSeat } = piece;
    const { where, at, hopsFrom } = place;
    const likeness = likenessOf(piece, usual);
    return { id, seat, hidden, toSeat, where, at, hopsFrom, likeness, kind: face.kind };
  };
</script>

<div
  class="home"
  data-lifted={state === 'lifted' ? '' : undefined}
  {@attach play.slides.track(tracked)}
>
  <div
    class={['body', `a-${face.kind}`, state, { marked: piece.marked, dim: piece.dim }]}
    style:rotate="{angle}deg"
  >
    <div class="art"><Art {face} /></div>
    {#if count !== undefined}<b class="count">{figure(count)}</b>{/if}
    {#if state === 'ticked'}
      <svg class="tick" viewBox="0 0 20 20">
        <circle cx="10" cy="10" r="9" /><path d="m5.5 10.5 3 3 6-7" />
      </svg>
    {:else if piece.marked && face.kind === 'stone'}
      <span class="ring"></span>
    {/if}
  </div>
</div>

<style>
  .home,
  .body,
  .art {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .home[data-lifted] {
    z-index: 4;
  }

  .home:has(> .open) {
    z-index: 1;
  }

  /* It keeps its shape in a place of another. */
  .body {
    width: 100%;
    margin: auto;
    aspect-ratio: 1;
  }

  .a-card {
    width: auto;
    height: 100%;
    aspect-ratio: 1 / 1.4;
  }

  .body:has(> :is(.count, .ring)) {
    container-type: inline-size;
  }

  .art {
    transition:
      opacity 0.2s,
      scale 0.15s;
  }

  /* Each glow is light beside dark, so that it shows on any colour. */
  .marked:not(.a-stone, .shut) > .art {
    filter: drop-shadow(0 0 1px #ffd83d) drop-shadow(0 0 1.5px #ffd83d) drop-shadow(0 0 3px #b97a00);
  }

  :is(.open, .lifted) > .art {
    filter: drop-shadow(0 0 1px #eafff0) drop-shadow(0 0 1.5px #6dff9e) drop-shadow(0 0 2px #04662c);
  }

  .ready > .art {
    filter: drop-shadow(0 0 0.5px #b8ffd0) drop-shadow(0 0 1px #067a36);
  }

  .lifted > .art {
    scale: 1.14;
  }

  .shut > .art {
    filter: brightness(0.72) saturate(0.7);
  }

  .shut.marked > .art {
    filter: brightness(0.72) drop-shadow(0 0 1px #ffd83d) drop-shadow(0 0 2px #ffd83d);
  }

  .dim > .art,
  .ticked:not(.a-card) > .art {
    opacity: 0.45;
  }

  .count {
    position: absolute;
    right: -4%;
    bottom: -4%;
    min-width: 1.5em;
    padding: 0 0.25em;
    border-radius: 1em;
    background: #14242b;
    box-shadow: 0 0 0 1px #fffbf1;
    color: #fff;
    font: 700 clamp(0.65rem, 30cqw, 1rem) / 1.5 system-ui;
    text-align: center;
    white-space: nowrap;
  }

  .a-card > .count {
    inset: -6% auto auto -4%;
  }

  .a-checker > .count {
    inset: 50% auto auto 50%;
    translate: -50% -50%;
  }

  .ring {
    position: absolute;
    inset: 30%;
    border: max(1.5px, 7cqw) solid #fff;
    border-radius: 50%;
    mix-blend-mode: difference;
  }

  .tick {
    position: absolute;
    inset: 20%;
    width: 60%;
    fill: #0b7a3a;
    stroke: #fff;
    stroke-width: 1.5;
  }

  .a-card > .tick {
    inset: auto auto 8% 2%;
    width: 36%;
  }

  .tick path {
    fill: none;
    stroke-width: 2.4;
    stroke-linecap: round;
  }
</style>

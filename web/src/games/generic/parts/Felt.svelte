<!-- @component A view's parts, on a table of felt. Dice and cards share a line where they fit. -->
<script lang="ts">
  import Value from '../Value.svelte';
  import Cells from './Cells.svelte';
  import { keyed } from './keys';
  import Pile from './Pile.svelte';
  import type { Play } from './play.svelte';
  import type { Part } from './read';
  import Row from './Row.svelte';
  import Scores from './Scores.svelte';
  import Track from './Track.svelte';

  interface Props {
    play: Play;
    parts: Part[];
    /** Both are small: a `strip` is the viewer's hand, and `bare` parts lie beside a board. */
    look?: 'strip' | 'bare';
  }

  const { play, parts, look }: Props = $props();

  const { table } = $derived(play);
  const strip = $derived(look === 'strip');
</script>

<div class={['felt', look, { due: table.ask?.optional === false }]}>
  {#each keyed(parts, (it) => `${it.kind} ${it.title}`) as { item: part, key } (key)}
    <div class={['part', part.kind]} role={part.title && 'group'} aria-label={part.title}>
      {#if part.title}<h2 class={{ unseen: strip }}>{part.title}</h2>{/if}
      {#if part.kind === 'text'}
        <p>{part.text}</p>
      {:else if part.kind === 'scores'}
        <Scores {table} values={part.values} goal={part.goal} />
      {:else if part.kind === 'grid'}
        <Cells {play} rows={part.rows} title={part.title} />
      {:else if part.kind === 'track'}
        <Track {play} spaces={part.pieces} tokens={part.tokens} />
      {:else if part.kind === 'unknown'}
        <div class="card"><Value {table} value={part.json} before={part.json} /></div>
      {:else if part.kind === 'pile'}
        <Pile {play} cards={part.pieces} count={part.count} small={!!look} />
      {:else if part.kind === 'dice' || part.kind === 'cards'}
        <Row {play} kind={part.kind} pieces={part.pieces} small={!!look} />
      {/if}
    </div>
  {/each}
</div>

<style>
  .felt {
    --cloth: #1b5a45;
    --rim: #6d4526;
    --gold: #ffd970;
    --soft-on-cloth: #d3e8dc;
    --back:
      repeating-linear-gradient(45deg, #ffffff2b 0 1px, transparent 1px 6px),
      repeating-linear-gradient(-45deg, #ffffff2b 0 1px, transparent 1px 6px);
    container-type: inline-size;
    isolation: isolate;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: clamp(0.5rem, 2vmin, 1.4rem) clamp(1rem, 3vw, 2.25rem);
    padding: clamp(0.4rem, 2vmin, 1.75rem) clamp(0.5rem, 2vw, 1.5rem);
    border: clamp(0.3rem, 1vmin, 0.7rem) solid var(--rim);
    border-radius: clamp(0.9rem, 3vmin, 2.25rem);
    background: radial-gradient(ellipse at 50% 35%, #ffffff17, transparent 70%), var(--cloth);
    box-shadow:
      inset 0 0 0 1px #0007,
      inset 0 0 2.5rem #0006,
      var(--shadow);
    color: #fffbf1;
    transition: box-shadow 0.3s;
  }

  .due {
    box-shadow:
      inset 0 0 0 2px var(--gold),
      inset 0 0 2.5rem #0006,
      var(--shadow);
  }

  @media (prefers-color-scheme: dark) {
    .felt {
      --cloth: #14453a;
      --rim: #48301d;
    }
  }

  .part {
    flex: 0 0 100%;
    min-width: 0;
  }

  .dice,
  .pile,
  .cards {
    flex: 0 1 auto;
  }

  .strip {
    padding: 0.4rem;
    border-width: 0.2rem;
    border-radius: 0.9rem;
  }

  .strip .part {
    flex: 1;
  }

  .bare {
    --cloth: var(--page);
    --soft-on-cloth: var(--soft);
    --room: 30cqh;
    gap: 0.15rem 1rem;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    color: var(--ink);

    h2 {
      margin-bottom: 0.1rem;
      font-size: 0.75rem;
    }

    p {
      font-size: clamp(0.85rem, 2.4cqw, 1.1rem);
      line-height: 1.15;
    }

    .text + .text {
      margin-top: 0;
    }
  }

  h2 {
    margin-bottom: 0.35rem;
    color: var(--soft-on-cloth);
    font-size: 0.9375rem;
    text-align: center;
  }

  p {
    font: 500 clamp(1.05rem, 3cqw, 1.35rem) / 1.3 var(--display);
    text-align: center;
    white-space: pre-line;
  }

  .text + .text {
    margin-top: -0.35rem;
  }

  .card {
    color: var(--ink);
  }
</style>

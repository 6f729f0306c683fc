<!-- @component A view's parts, on a table of felt. Dice and cards share a line where they fit. -->
<script lang="ts">
  import type { Table } from '../../table';
  import Value from '../Value.svelte';
  import Board from './Board.svelte';
  import { keyed } from './keys';
  import type { Offer, Play } from './offer';
  import { commandKey, piecesOf, type Part } from './read';
  import Row from './Row.svelte';
  import Scores from './Scores.svelte';
  import Track from './Track.svelte';

  interface Props {
    table: Table;
    parts: Part[];
    offer: Offer;
    /** The viewer's hand, on one line. */
    strip?: boolean;
  }

  const { table, parts, offer, strip = false }: Props = $props();

  /** It goes out with its ask, since a button that is removed is never left. */
  let pointed = $derived.by<string | undefined>(() => void offer);

  const sealed = $derived.by(() => {
    if (table.sealed === undefined) return undefined;
    const key = commandKey(table.sealed);
    return parts.flatMap(piecesOf).find(({ choice }) => choice === key);
  });

  const play: Play = {
    get table() {
      return table;
    },
    get offer() {
      return offer;
    },
    get sealed() {
      return sealed;
    },
    get pointed() {
      return pointed;
    },
    set pointed(choice) {
      pointed = choice;
    },
  };
</script>

<div class={['felt', { strip, due: table.ask?.optional === false }]}>
  {#each keyed(parts, (it) => `${it.kind} ${it.title}`) as { item: part, key } (key)}
    <div class={['part', part.kind]} role={part.title && 'group'} aria-label={part.title}>
      {#if part.title}<h2 class={{ unseen: strip }}>{part.title}</h2>{/if}
      {#if part.kind === 'text'}
        <p>{part.text}</p>
      {:else if part.kind === 'scores'}
        <Scores {table} values={part.values} goal={part.goal} />
      {:else if part.kind === 'grid'}
        <Board {play} rows={part.rows} title={part.title} />
      {:else if part.kind === 'track'}
        <Track {play} spaces={part.pieces} tokens={part.tokens} />
      {:else if part.kind === 'unknown'}
        <div class="card"><Value {table} value={part.json} before={part.json} /></div>
      {:else}
        <Row {play} kind={part.kind} pieces={part.pieces} {strip} />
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

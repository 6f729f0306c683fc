<!-- @component Each seat's figure over the match, as lines and as a table. -->
<script lang="ts">
  import type { GameView } from '../../games/table';
  import { number } from '../../text/language';
  import Token from '../../ui/Token.svelte';
  import type { Replay } from '../replay.svelte';
  import { text } from '../text';
  import { spread, ticks, trace } from './scale';
  import Stroke from './Stroke.svelte';

  interface Props {
    replay: Replay;
    chart: NonNullable<GameView['chart']>;
    jump: (seq: number) => void;
  }

  const { replay, chart, jump }: Props = $props();
  const words = text.chart;

  const MARGIN = { top: 12, right: 34, bottom: 26, left: 54 };
  const TOKEN = 22;

  let width = $state(0);
  let pointed = $state<number | null>(null);
  let singled = $state<number | null>(null);

  /** Where a view has failed, the lines stay level. */
  const rows = $derived.by(() => {
    const first = replay.frames.find((it) => !it.view_failed);
    let row = first ? chart.values(first.view) : [];
    return replay.frames.map((it) => (row = it.view_failed ? row : chart.values(it.view)));
  });
  const lines = $derived(
    Array.from(rows[0] ?? [], (_, seat) => {
      const values = rows.map((row) => row[seat] ?? 0);
      const [low, peak] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
      return { seat, values, low: low ?? 0, peak: peak ?? 0, final: values.at(-1) ?? 0 };
    }),
  );
  const levels = $derived(
    ticks(Math.min(0, ...lines.map((it) => it.low)), Math.max(...lines.map((it) => it.peak)), 7),
  );

  const height = $derived(Math.min(520, Math.max(280, width * 0.65)));
  const right = $derived(width - MARGIN.right);
  const floor = $derived(height - MARGIN.bottom);
  const span = $derived(Math.max(1, replay.last));
  const cursor = $derived(pointed ?? replay.at);

  const x = (seq: number) => MARGIN.left + (seq / span) * (right - MARGIN.left);

  function y(value: number) {
    const [low, high] = [levels[0] ?? 0, levels.at(-1) ?? 1];
    return floor - ((value - low) / (high - low)) * (floor - MARGIN.top);
  }

  function seqAt({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) {
    const offset = clientX - currentTarget.getBoundingClientRect().left - MARGIN.left;
    return Math.max(0, Math.min(replay.last, Math.round((offset / (right - MARGIN.left)) * span)));
  }

  const ends = $derived(lines.map(({ final }) => y(final)));
  const tokens = $derived(spread(ends, TOKEN, floor));
</script>

<section class="card" aria-label={chart.title}>
  <div class="stack">
    <h2>{chart.title}</h2>
    <div class="plot" bind:clientWidth={width}>
      {#if width}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the scrubber does the same by keyboard) -->
        <svg
          {width}
          {height}
          role="img"
          aria-label={words.picture(chart.title)}
          onpointermove={(move) => (pointed = seqAt(move))}
          onpointerleave={() => (pointed = null)}
          onclick={(click) => jump(seqAt(click))}
        >
          {#each levels as level (level)}
            <line x1={MARGIN.left} x2={right} y1={y(level)} y2={y(level)} />
            <text x={MARGIN.left - 6} y={y(level) + 4} text-anchor="end">{number(level)}</text>
          {/each}
          {#each ticks(0, span, width / 80).filter((seq) => seq <= span) as seq (seq)}
            <text x={x(seq)} y={height - 6} text-anchor="middle">{number(seq)}</text>
          {/each}
          <line class="cursor" x1={x(cursor)} x2={x(cursor)} y1={MARGIN.top} y2={floor} />
          {#each lines as { seat, values } (seat)}
            <Stroke {seat} d={trace(values, x, y)} faint={singled !== null && singled !== seat} />
            <line class="lead" x1={right} x2={width - TOKEN} y1={ends[seat]} y2={tokens[seat]} />
          {/each}
        </svg>
        {#each tokens as top, seat (seat)}
          <span style:top="{top}px" style:--token="{TOKEN}px"><Token {seat} /></span>
        {/each}
      {/if}
    </div>
    <p class="hint">{words.hint}</p>
  </div>

  <table>
    <thead>
      <tr>
        <th scope="col">{words.player}</th>
        <th scope="col">{words.at(cursor)}</th>
        <th scope="col">{words.peak}</th>
        <th scope="col">{words.final}</th>
      </tr>
    </thead>
    <tbody>
      {#each lines.toSorted((a, b) => b.final - a.final) as { seat, values, peak, final } (seat)}
        <tr>
          <th scope="row">
            <button
              class="row"
              aria-pressed={singled === seat}
              onclick={() => (singled = singled === seat ? null : seat)}
            >
              <Token {seat} />
              <span class="grow">
                <bdi>{replay.name(seat)}</bdi>
                <svg width="48" height="6" aria-hidden="true"><Stroke {seat} d="M1 3H47" /></svg>
              </span>
            </button>
          </th>
          <td><b>{number(values[cursor] ?? 0)}</b></td>
          <td>{number(peak)}</td>
          <td>{number(final)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem 2rem;
  }

  .plot {
    position: relative;
    cursor: crosshair;
  }

  .plot span {
    position: absolute;
    right: 0;
    translate: 0 -50%;
  }

  svg,
  bdi {
    display: block;
  }

  line {
    stroke: var(--line);
  }

  .cursor,
  .lead {
    stroke: var(--soft);
  }

  text {
    fill: var(--soft);
    font-size: 0.75rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
    text-align: right;
  }

  thead {
    color: var(--soft);
    font-size: 0.75rem;
  }

  th:first-child {
    width: 38%;
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  button {
    width: 100%;
    min-height: 2.6rem;
    text-align: left;
  }

  [aria-pressed='true'] {
    box-shadow:
      -5px 0 var(--card),
      -8px 0 var(--accent);
  }

  @media (width >= 64rem) {
    section {
      grid-template-columns: minmax(0, 1fr) 21rem;
      padding: 1.5rem;
    }
  }
</style>

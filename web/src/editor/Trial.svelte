<!-- @component Has bots play the board, and tells how long their games were and who won. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { TrialReport } from '../generated/protocol';
  import { Attempt } from '../ui/attempt.svelte';
  import Token from '../ui/Token.svelte';
  import SelectField from './fields/SelectField.svelte';
  import { useSession } from './session.svelte';
  import { percent, words as all } from './text';

  const GAMES = 200;
  /** With fewer games for each seat, an even result says little. */
  const TELLING_GAMES = 10;

  const session = useSession();
  const attempt = new Attempt();
  const words = all.trial;

  let seats = $state(Math.min(4, session.mostSeats));
  let tried = $state.raw<{ text: string; report: TrialReport }>();

  let status = $state<HTMLElement>();

  const counts = Array.from({ length: session.mostSeats - 1 }, (_, nth) => nth + 2);

  async function run() {
    const { text } = session;
    await attempt.run(async () => {
      tried = { text, report: await session.service.try(text, seats, GAMES) };
    });
    await tick();
    status?.scrollIntoView({ block: 'nearest' });
  }

  function fairness({ games, draws, seats }: TrialReport): string {
    if (seats.some((it) => it.beyond_chance)) return words.uneven;
    return games - draws < TELLING_GAMES * seats.length ? words.tooFew : words.even;
  }
</script>

<div class="row start">
  <SelectField
    label={words.seats}
    options={counts.map((count) => [count, String(count)])}
    value={seats}
    onpick={(count) => (seats = count)}
  />
  <button
    class="button grow"
    disabled={session.verdict?.mistakes.length !== 0}
    aria-disabled={attempt.busy}
    onclick={run}
  >
    {words.start}
  </button>
</div>
{#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
<div class="stack" role="status" bind:this={status}>
  {#if attempt.busy}
    <p class="hint">{words.working}</p>
  {:else if tried?.report.games === 0}
    <p>{words.none}</p>
  {:else if tried}
    {const { games, draws, rounds, at_round_limit, seats } = $derived(tried.report)}
    {#if tried.text !== session.text}<p class="callout">{words.outdated}</p>{/if}
    <p>
      {words.played(games)}
      {#if rounds}{words.length(rounds.median, rounds.short, rounds.long)}{/if}
      {#if at_round_limit}{words.atLimit(at_round_limit)}{/if}
      {#if draws}{words.draws(draws)}{/if}
    </p>
    <ol class="field" aria-label={words.wins}>
      {#each seats as { wins, low, high }, seat (seat)}
        {const share = $derived(wins / (games - draws || 1))}
        <li class="row">
          <Token {seat} />
          <span>{words.seat(seat + 1)}</span>
          <span class="track grow" aria-hidden="true">
            <span class="share" style:width="{100 * share}%"></span>
            <span class="range" style:left="{100 * low}%" style:right="{100 - 100 * high}%"></span>
          </span>
          <b>{percent(share)}</b>
        </li>
      {/each}
    </ol>
    <p class="hint">{fairness(tried.report)} {words.ranges}</p>
  {/if}
</div>

<style>
  .start {
    align-items: end;
  }

  b {
    width: 3.8em;
    text-align: end;
    white-space: nowrap;
  }

  .track {
    position: relative;
    height: 1rem;
    background: var(--well);
  }

  .share,
  .range {
    position: absolute;
  }

  .share {
    height: 100%;
    background: color-mix(in srgb, var(--accent) 55%, var(--card));
  }

  .range {
    top: calc(50% - 1px);
    border-top: 2px solid var(--ink);
  }
</style>

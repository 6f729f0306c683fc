<!-- @component Many games between bots, and their report. -->
<script lang="ts">
  import { getBench } from '../context';
  import type { Job } from './job.svelte';
  import JobProgress from './JobProgress.svelte';

  const { job }: { job: Job } = $props();
  const { match } = getBench();

  let games = $state(1000);
  let chosenSeats = $state<number>();
  let chosenBot = $state<string>();

  const info = $derived(match.rules?.info);
  const seats = $derived(chosenSeats ?? match.branch?.seats ?? 0);
  const bot = $derived(info?.bots.find((it) => it === chosenBot) ?? info?.bots[0] ?? '');
  const report = $derived(job.status?.result?.report);

  function start(submit: SubmitEvent) {
    submit.preventDefault();
    void job.start({ type: 'balance', games, bots: Array<string>(seats).fill(bot) });
  }

  function download(html: string) {
    const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
    Object.assign(document.createElement('a'), {
      href,
      download: `${info?.id}-balance.html`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }
</script>

<form class="bar" onsubmit={start}>
  <button class="button small" disabled={!info || job.isRunning}>Play</button>
  <label><input type="number" required min="1" max="100000" bind:value={games} /> games</label>
  <label>
    with
    <input
      type="number"
      required
      min={info?.min_seats}
      max={info?.max_seats}
      bind:value={() => seats, (it) => (chosenSeats = it)}
    />
    seats
  </label>
  <label>
    of the bot
    <select bind:value={() => bot, (it) => (chosenBot = it)}>
      {#each info?.bots ?? [] as name (name)}<option>{name}</option>{/each}
    </select>
  </label>
  <span class="grow"></span>
  {#if report}<button type="button" class="button small" onclick={() => download(report)}>
      Download
    </button>{/if}
</form>
<div class="found stack">
  <JobProgress {job} />
  {#if !job.status}<p class="hint">The games have the options of the match in hand.</p>{/if}
</div>
{#if report}<iframe title="Balance report" sandbox="" srcdoc={report}></iframe>{/if}

<style>
  .bar label [type='number'] {
    width: 4.75rem;
  }

  .found {
    flex: none;
    gap: 0.4rem;
    max-height: 40%;
    padding: 0.2rem 0.75rem;
    overflow-y: auto;
  }

  iframe {
    flex: 1;
    min-height: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>

<!-- @component Checks the revealed seed against its commitment, and every throw against the seed. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Frame, Summary } from '../../generated/protocol';
  import { api, persist } from '../../net/api';
  import { explain } from '../../text';
  import Loading from '../../ui/Loading.svelte';
  import { commitmentOf } from '../commitment';
  import { text } from '../text';
  import { audit, type Revealed } from './audit';
  import Histogram from './Histogram.svelte';
  import { faces, totals } from './tally';

  interface Props {
    summary: Summary;
    frames: readonly Frame[];
    dice: (event: unknown) => readonly number[];
    late?: boolean;
    jump: (seq: number) => void;
  }

  const { summary, frames, dice, late, jump }: Props = $props();
  const words = text.dice;

  const commitment = $derived(commitmentOf(summary));
  const playedOn = $derived(commitment.practice && summary.played_on_from != null);
  const throws = $derived(
    frames
      .flatMap(({ seq, events }) => events.map((event) => ({ seq, dice: dice(event) })))
      .filter((it) => it.dice.length)
      .slice(playedOn && late ? 1 : 0),
  );
  const revealed = $derived(
    persist(() => api.record(summary.id), getAbortSignal()) as Promise<Revealed>,
  );
</script>

{#snippet mark(good: boolean)}
  <span class={['mark', { good }]} aria-hidden="true">{good ? '✓' : '✕'}</span>
{/snippet}

{#await revealed}
  <Loading />
{:then record}
  {const found = $derived(audit(record, commitment, throws))}
  {const first = $derived(found.wrong[0])}
  {const sound = $derived(found.committed && !first)}
  <section aria-label={words.label}>
    <div class="card stack">
      <h2 class={{ problem: !sound }}>
        {#if !sound}{words.failed}{:else if found.random.length}{words.passed}{:else}{words.moot}{/if}
      </h2>
      <p>{words.how}</p>

      <h3 class="row">
        {@render mark(found.committed)}{found.committed ? words.seedFits : words.seedDiffers}
      </h3>
      <p class="hint">
        {commitment.seenAt === null ? words.fromServer : words.remembered(commitment.seenAt)}
      </p>
      <dl>
        <dt class="label">{words.commitment}</dt>
        <dd>{commitment.sha256}</dd>
        <dt class="label">{words.seed}</dt>
        <dd>{record.seed}</dd>
        <dt class="label">{words.hash}</dt>
        <dd>{found.sha256 ?? words.malformed}</dd>
      </dl>

      {#if first}
        <h3 class="row">{@render mark(false)}{words.differ(found.wrong.length, throws.length)}</h3>
        <p>{words.firstWrong(first.seq, first.dice, first.expected)}</p>
        <button class="button small" onclick={() => jump(first.seq)}>{words.show}</button>
      {:else if found.random.length}
        <h3 class="row">{@render mark(true)}{words.follow(found.random.length)}</h3>
      {/if}
      {#if playedOn}<p>{words.earlier}</p>{/if}
      {#if found.set}<p>{words.set(found.set)}</p>{/if}
    </div>

    <div class="stack">
      <Histogram title={words.totals} heading={words.total} counts={totals(found.random)} />
      <Histogram title={words.faces} heading={words.face} counts={faces(found.random)} />
      {#if found.random.length}<p class="hint">{words.luck}</p>{/if}
    </div>
  </section>
{:catch error}
  <p class="card problem" role="alert">{explain(error)}</p>
{/await}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: 0.75rem;
  }

  h2 {
    font-size: 1.6rem;
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border-radius: 50%;
    background: #a52a1d;
    color: #fff;
  }

  .good {
    background: #1c7d46;
  }

  dl {
    padding: 0.6rem 0.75rem 0.2rem;
    border-radius: 0.6rem;
    background: var(--well);
  }

  dd {
    margin-bottom: 0.4rem;
    font:
      0.8rem/1.4 ui-monospace,
      monospace;
    user-select: all;
  }
</style>

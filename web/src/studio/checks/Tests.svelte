<!-- @component The game's own tests, and `game check`. -->
<script lang="ts">
  import type { GameOrigin, Place, TestResult, TestResults } from '../../generated/studio';
  import { getBench } from '../context';
  import { moveName } from '../match/words';
  import Linked from '../ui/Linked.svelte';
  import MistakeText from '../ui/MistakeText.svelte';
  import PlaceLink from '../ui/PlaceLink.svelte';
  import { counted, Task } from '../ui/task.svelte';
  import type { Job } from './job.svelte';
  import JobProgress from './JobProgress.svelte';
  import KeepTest from './KeepTest.svelte';

  const { origin, check }: { origin: GameOrigin | undefined; check: Job } = $props();
  const { api, match, save, showOpened } = getBench();

  const testing = new Task();
  let results = $state.raw<TestResults & { rules: string | undefined }>();
  let isKeeping = $state(false);
  let kept = $state.raw<{ place: Place; from: number }>();

  const failed = $derived(results?.tests.filter((it) => it.failure) ?? []);
  const passed = $derived(results?.tests.filter((it) => !it.failure) ?? []);

  const run = () =>
    testing.run(async () => {
      if (!(await save())) throw new Error('a file could not be saved');
      results = { ...(await api.runTests()), rules: match.rules?.key };
    });

  const open = ({ name, place }: TestResult) =>
    testing.run(async () => {
      await api.openTest({ name, file: place.file });
      await showOpened();
    });

  function onkept(place: Place, from: number) {
    [isKeeping, kept] = [false, { place, from }];
    void run();
  }
</script>

<div class="bar">
  {#if origin === 'folder' || (origin !== 'board' && !match.rules?.is_lua)}
    <button class="button small" disabled={!match.position} onclick={() => (isKeeping = true)}>
      Keep this as a test
    </button>
  {/if}
  {#if origin === 'folder'}
    <button class="button small" aria-disabled={testing.busy} onclick={run}>Run the tests</button>
  {/if}
  <button
    class="button small"
    title="Plays random matches, as `rondel game check` does"
    disabled={check.isRunning}
    onclick={() => check.start({ type: 'check' })}
  >
    Check the game
  </button>
</div>
<div class="scrolls padded stack">
  <JobProgress job={check} />
  {#if testing.problem}<p class="problem" role="alert"><Linked text={testing.problem} /></p>{/if}
  {#if kept}<p>
      The test is saved at <PlaceLink place={kept.place} />, and begins after {moveName(kept.from)}.
    </p>{/if}
  {#if results}
    {#each results.mistakes as mistake, index (index)}<div role="alert">
        <MistakeText {mistake} />
      </div>{/each}
    <p role="status">
      <b class={failed.length ? 'problem' : 'good'}>
        {counted(passed.length, 'test')} passed{failed.length
          ? `, and ${failed.length} failed`
          : ''}.
      </b>
      {#if results.rules !== match.rules?.key}<span class="hint">
          The rules have changed since.
        </span>{/if}
    </p>
    <ul>
      {#each [...failed, ...passed] as test (test)}
        <li>
          <div class="row">
            <span class={test.failure ? 'problem' : 'good'}>
              {test.failure ? 'Failed' : 'Passed'}
            </span>
            <span class="grow">{test.name}</span>
            <PlaceLink place={test.place} />
            <button class="link" onclick={() => open(test)}>Open at its move</button>
          </div>
          {#if test.failure}<pre><Linked text={test.failure} /></pre>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

{#if isKeeping}<KeepTest {onkept} onclose={() => (isKeeping = false)} />{/if}

<style>
  .stack {
    gap: 0.4rem;
    padding-top: 0.2rem;
  }

  .good {
    color: var(--good);
  }

  pre {
    margin: 0.1rem 0 0.4rem 3rem;
  }
</style>

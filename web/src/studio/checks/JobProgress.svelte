<!-- @component How far a job is, or what it has found wrong. -->
<script lang="ts">
  import Linked from '../ui/Linked.svelte';
  import type { Job } from './job.svelte';

  const { job }: { job: Job } = $props();
  const status = $derived(job.status);
</script>

{#if job.task.problem}<p class="problem" role="alert"><Linked text={job.task.problem} /></p>{/if}
{#if status?.is_running}
  <div class="row">
    <label class="row grow">
      {status.stage}: {status.done} of {status.of}
      <progress class="grow" max={status.of || 1} value={status.done}></progress>
    </label>
    <button class="button small" onclick={() => job.cancel()}>Cancel</button>
  </div>
{/if}
{#if status?.result}
  {#if job.isOutdated}<p class="hint">The rules have changed since this was run.</p>{/if}
  {#if status.result.summary}<p role="status">{status.result.summary}</p>{/if}
  {#each status.result.failures as { cause, can_open }, place (place)}
    <div class="failure" role="alert">
      <pre class="grow"><Linked text={cause} /></pre>
      {#if can_open}<button class="button small" onclick={() => job.open(place)}>
          Open at its move
        </button>{/if}
    </div>
  {/each}
{/if}

<style>
  .failure {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border-left: 3px solid var(--danger);
    background: var(--wrong);
  }
</style>

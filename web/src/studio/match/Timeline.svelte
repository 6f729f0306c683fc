<!-- @component Rewinding, and having bots play on. -->
<script lang="ts">
  import { getBench } from '../context';
  import { MANY_MOVES } from './match.svelte';

  const { match } = getBench();
  const id = $props.id();

  let extent = $state<'moves' | 'until' | 'end'>('moves');
  let moves = $state(10);
  let until = $state('');

  const length = $derived(match.moves.length);
  const at = $derived(match.wantedAt ?? match.at);
  const canPlay = $derived(!!match.position && !match.position.ranks && !match.branch?.pause);
  const kinds = $derived.by(() => {
    const open = match.position?.sights.map(({ ask }) => ask?.kind) ?? [];
    return new Set([...match.steps.map(({ kind }) => kind), ...open].filter(Boolean));
  });
  const jumps = $derived([
    { label: 'To the opening', path: 'M5 4v12M16 4l-8 6 8 6z', to: 0 },
    { label: 'One move back', path: 'M14 4l-8 6 8 6z', to: at - 1 },
    { label: 'One move on', path: 'M6 4l8 6-8 6z', to: at + 1 },
    { label: 'To the last move', path: 'M15 4v12M4 4l8 6-8 6z', to: length },
  ]);

  function run(submit: SubmitEvent) {
    submit.preventDefault();
    const most = extent === 'moves' ? moves : MANY_MOVES;
    void match.runBots({ moves: most, everyone: true, until: extent === 'until' ? until : null });
  }
</script>

<div class="bar" role="group" aria-label="Timeline">
  <div class="jumps">
    {#each jumps as { label, path, to } (label)}
      <button
        class="button small"
        aria-label={label}
        title={label}
        disabled={to === at || to < 0 || to > length}
        onclick={() => match.go(to)}
      >
        <svg viewBox="0 0 20 20" width="14" height="14" aria-hidden="true"><path d={path} /></svg>
      </button>
    {/each}
  </div>
  <input
    class="slider"
    type="range"
    aria-label="Move"
    max={length}
    value={at}
    oninput={(it) => match.go(it.currentTarget.valueAsNumber)}
  />
  <output data-part="move">Move {at} of {length}</output>
  {#if match.position?.timer_ms && canPlay}
    <button
      class="button small"
      onclick={() => match.send({ type: 'play', at: match.at, action: { type: 'timer' } })}
    >
      End the {match.position.timer_ms / 1000} s timer
    </button>
  {/if}
  {#if match.isRunning}
    <button class="button small danger" onclick={() => match.stopBots()}>Stop the bots</button>
  {:else}
    {#if match.awaitsBots && match.branch?.bots.some(Boolean)}
      <button class="button small" onclick={() => match.runBots()}>Wake the bots</button>
    {/if}
    <form class="row" onsubmit={run}>
      <button class="button small" disabled={!canPlay}>Bots play</button>
      {#if extent === 'moves'}
        <input
          type="number"
          aria-label="How many"
          required
          min="1"
          max={MANY_MOVES}
          bind:value={moves}
        />
      {/if}
      <select aria-label="How far" bind:value={extent}>
        <option value="moves">moves</option>
        <option value="until">until asked</option>
        <option value="end">to the end</option>
      </select>
      {#if extent === 'until'}
        <input
          aria-label="The ask's kind"
          placeholder="kind"
          size="7"
          required
          list={id}
          bind:value={until}
        />
        <datalist {id}>
          {#each kinds as kind (kind)}<option value={kind}></option>{/each}
        </datalist>
      {/if}
    </form>
  {/if}
</div>

<style>
  .jumps {
    display: flex;
    gap: 2px;
  }

  .jumps .button {
    padding: 0 0.45rem;
  }

  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .slider {
    flex: 1 1 5rem;
    min-width: 0;
    height: 1.9rem;
    padding: 0;
    border: 0;
    background: none;
  }

  output {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  form {
    gap: 0.25rem;
  }

  .bar form [type='number'] {
    width: 4rem;
  }
</style>

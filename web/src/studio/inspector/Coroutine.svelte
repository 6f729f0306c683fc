<!-- @component Where the rules are: the stacks, the open asks, the scripts and the state. -->
<script lang="ts">
  import { getBench } from '../context';
  import { moveName } from '../match/words';
  import { counted } from '../ui/task.svelte';
  import Stack from './Stack.svelte';
  import Tree from './Tree.svelte';
  import { entriesOf, isTable } from './tree';

  const { match } = getBench();

  const MOST_SCRIPTS = 100;

  let onlyChanges = $state(false);

  const pause = $derived(match.branch?.pause);
  const position = $derived(match.position);
  const isLua = $derived(!!match.rules?.is_lua);
  const inspection = $derived(pause?.inspection ?? position?.inspection);
  const running = $derived(inspection?.scripts.find((it) => it.running));
  const waiting = $derived(inspection?.scripts.filter((it) => !it.running) ?? []);
  const asks = $derived(
    (pause ? [] : (position?.sights ?? [])).flatMap((it, seat) =>
      it.ask ? [{ ...it, ask: it.ask, seat }] : [],
    ),
  );

  /** Inside a move, the changes are those that it has made so far. */
  const [now, before] = $derived.by(() => {
    if (!pause) return [position?.state, position?.before];
    const [state, earlier] = [pause.inspection.state, pause.at ? position?.state : null];
    // A board's script sees only the values of its own object.
    const object = pause.place.file.replace(/\.lua$/, '');
    const map = earlier as { values?: object } | null;
    return [isLua ? state : { ...map, values: { ...map?.values, [object]: state } }, earlier];
  });
  const top = (value: unknown) =>
    entriesOf(isTable(value) ? value : { state: value }, Number(isLua));
</script>

<div class="columns">
  <div class="scrolls padded stack">
    {#if inspection?.aside.length}
      <section aria-label="Running">
        <h3>Running</h3>
        <Stack frames={inspection.aside} />
      </section>
    {/if}
    {#if running}
      <section aria-label="Running">
        <h3>Running: script {running.id}</h3>
        <Stack frames={running.stack} />
      </section>
    {/if}
    {#if inspection?.play.length}
      <section aria-label="Call stack">
        <h3>{running || inspection.aside.length ? 'Meanwhile, in play' : 'Call stack'}</h3>
        <Stack frames={inspection.play} />
      </section>
    {:else if position?.ranks && !pause}
      <p>The match is over. The ranks are {position.ranks.join(', ')}.</p>
    {/if}
    {#if asks.length}
      <section aria-label="Open asks">
        <h3>Open asks</h3>
        {#each asks as { seat, ask, commands, commands_left_out } (seat)}
          <details>
            <summary>
              {match.nameOf(seat)}: <code>{ask.kind}</code>{ask.optional ? ', optional' : ''}
              <span class="hint">
                {counted(ask.choices.length, 'choice')}{ask.forms.length
                  ? `, ${counted(ask.forms.length, 'form')}`
                  : ''}
              </span>
            </summary>
            <ol class="mono commands">
              {#each commands as command, index (index)}<li>{command}</li>{/each}
              {#if commands_left_out}<li>… and {commands_left_out} more</li>{/if}
            </ol>
          </details>
        {/each}
      </section>
    {/if}
    {#if waiting.length || position?.scripts.length}
      <section aria-label="Scripts">
        <h3>Scripts</h3>
        {#each waiting.slice(0, MOST_SCRIPTS) as script (script.id)}
          <details>
            <summary>
              {script.id}. <code>{script.name}</code> waits for {script.waits_for}
              <span class="hint">
                {script.owner === 'none' ? '' : `owner ${script.owner}`}
                {script.parent ? `child of ${script.parent}` : ''}
                {script.paused ? 'paused' : ''}
              </span>
            </summary>
            <div class="commands"><Stack frames={script.stack} /></div>
          </details>
        {/each}
        {#if waiting.length > MOST_SCRIPTS}<p class="hint">
            … and {waiting.length - MOST_SCRIPTS} more
          </p>{/if}
        {#each position?.scripts ?? [] as script, index (index)}<p class="mono">{script}</p>{/each}
      </section>
    {/if}
  </div>
  <section class="scrolls padded" aria-label="State">
    <div class="row">
      <h3>State</h3>
      {#if before}
        <label class="row hint">
          <input type="checkbox" bind:checked={onlyChanges} />
          Only what {moveName(pause?.at ?? match.at)}
          {pause ? 'has changed so far' : 'changed'}
        </label>
      {/if}
    </div>
    {#if now !== null && now !== undefined}
      <Tree entries={top(now)} before={before ? top(before) : undefined} {isLua} {onlyChanges} />
    {/if}
  </section>
</div>

<style>
  .columns {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .columns > section {
    border-left: 1px solid var(--line);
  }

  @media (width < 36rem) {
    .columns {
      flex-direction: column;
    }

    .columns > section {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }

  .stack {
    gap: 0.6rem;
  }

  h3 {
    flex: none;
    margin-bottom: 0.15rem;
  }

  label {
    gap: 0.3rem;
    margin-left: auto;
  }

  input {
    width: 0.9rem;
    height: 0.9rem;
  }

  summary {
    cursor: pointer;
  }

  .commands {
    padding-left: 1rem;
  }
</style>

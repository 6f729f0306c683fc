<script lang="ts">
  import { untrack } from 'svelte';
  import type { BranchInHand, RulesInfo } from '../../generated/studio';
  import { defaultsOf, optionsOf, type Values } from '../../home/options';
  import Dialog from '../../ui/Dialog.svelte';
  import { getBench } from '../context';
  import { Task } from '../ui/task.svelte';
  import { readDice } from './words';

  const props: { rules: RulesInfo; last: BranchInHand; onclose: () => void } = $props();
  const { rules, last, onclose } = untrack(() => ({ ...props }));
  const { match } = getBench();
  const { min_seats, max_seats } = rules.info;

  const options = optionsOf(rules.info);
  const kept = Object.entries(last.options ?? {}).filter(([key]) =>
    options.some((it) => it.key === key),
  );
  const starting = new Task();

  let seats = $state(Math.min(max_seats, Math.max(min_seats, last.seats)));
  let board = $state(last.board ?? rules.boards[0] ?? null);
  let values = $state<Values>({ ...defaultsOf(options), ...Object.fromEntries(kept) });
  let seed = $state<number | null>(null);
  let dice = $state('');
  let position = $state('');

  async function start() {
    const given = Object.entries(values).filter(([, it]) => it !== null && it !== undefined);
    await match.order({
      type: 'start',
      ...{ seats, seed, position, options: Object.fromEntries(given), dice: readDice(dice) },
      board: board === rules.boards[0] ? null : board,
    });
    onclose();
  }
</script>

<Dialog title="New match" problem={starting.problem} holdsDraft {onclose}>
  <form class="stack" onsubmit={starting.submits(start)}>
    <div class="pairs">
      <label class="field">
        <span class="label">Seats</span>
        <input type="number" required min={min_seats} max={max_seats} bind:value={seats} />
      </label>
      {#if rules.boards.length > 1}
        <label class="field">
          <span class="label">Board</span>
          <select bind:value={board}>
            {#each rules.boards as id (id)}<option>{id}</option>{/each}
          </select>
        </label>
      {/if}
      {#each options as { key, title, control, choices, minimum, maximum } (key)}
        <label class={control === 'boolean' ? 'row' : 'field'}>
          {#if control === 'boolean'}
            <input type="checkbox" bind:checked={() => !!values[key], (it) => (values[key] = it)} />
          {/if}
          <span class="label">{title}</span>
          {#if control === 'enum'}
            <select bind:value={values[key]}>
              {#each choices as { value, label }, index (index)}<option {value}>
                  {label}
                </option>{/each}
            </select>
          {:else if control === 'string'}
            <input bind:value={values[key]} />
          {:else if control !== 'boolean'}
            {const step = $derived(control === 'number' ? 'any' : 1)}
            <input type="number" min={minimum} max={maximum} {step} bind:value={values[key]} />
          {/if}
        </label>
      {/each}
    </div>
    <div class="pairs">
      <label class="field">
        <span class="label">Seed</span>
        <input type="number" min="0" max="999999999999" placeholder="any" bind:value={seed} />
        {#if typeof last.seed === 'number'}<span class="hint">
            This match has {last.seed}.
          </span>{/if}
      </label>
      <label class="field">
        <span class="label">First dice</span>
        <input placeholder="such as 6 6" bind:value={dice} />
      </label>
    </div>
    <label class="field">
      <span class="label">Position</span>
      <textarea class="mono" rows="2" spellcheck="false" bind:value={position}></textarea>
      <span class="hint">
        {#if rules.is_lua}
          Fields that replace those of the state, such as <code>{'{ stones = 3 }'}</code>.
        {:else}
          The JSON of a practice position, if the game takes one.
        {/if}
      </span>
    </label>
    <div class="dialog-foot actions">
      <button class="button main" aria-disabled={starting.busy}>Start</button>
    </div>
  </form>
</Dialog>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>

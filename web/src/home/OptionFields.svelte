<!-- @component A game's presets, and a control for each of its options. -->
<script lang="ts">
  import type { GameInfo } from '../generated/protocol';
  import { api } from '../net/api';
  import { number } from '../text/language';
  import { Reading } from '../ui/reading.svelte';
  import Segments from '../ui/Segments.svelte';
  import { optionsOf, type Option, type Values } from './options';
  import { QUICK } from './shipped';
  import { departures, presetOf, presetValues } from './terms';
  import { words as home } from './text';

  interface Props {
    game: GameInfo;
    /** How many there are. They and the board can narrow an option's range. */
    seats: number;
    boardId: string | undefined;
    values: Values;
  }

  let { game, seats, boardId, values = $bindable() }: Props = $props();
  const id = $props.id();
  const words = home.setUp;

  let open = $state(false);

  const declared = $derived(optionsOf(game));
  const hasRanges = $derived(declared.some((it) => it.maximum !== undefined));
  const layout = $derived(open && hasRanges && JSON.stringify([game.id, seats, boardId]));
  const limits = new Reading(() =>
    layout ? () => api.optionLimits(game.id, seats, boardId) : undefined,
  );
  const lowered = $derived(new Map(Object.entries(limits.value?.maximum ?? {})));
  const options = $derived(
    declared.map((it) => ({ ...it, maximum: lowered.get(it.key) ?? it.maximum })),
  );
  const changes = $derived(departures(game, values));

  /** An emptied field is null only where the game has a default that null overrides. */
  const set = (option: Option) => (value: unknown) => {
    const empty = option.default === undefined ? undefined : null;
    const blank = value === null || (value === '' && option.optional);
    values = { ...values, [option.key]: blank ? empty : value };
  };

  function hint({ description, minimum, maximum }: Option): string {
    if (minimum === undefined || maximum === undefined) return description;
    return `${description} ${words.range(number(minimum), number(maximum))}`;
  }
</script>

{#if options.length}
  <div class="field">
    {#if QUICK[game.id]}
      <Segments
        legend={words.rules}
        labels={words.presets}
        value={presetOf(game, values)}
        onpick={(preset) => (values = presetValues(game, preset))}
      />
    {/if}
    {#if changes.length && !open}
      <p class="hint">{changes.map((it) => home.terms.set(it.title, it.value)).join(' · ')}</p>
    {/if}
    <!-- A browser cannot point at an invalid field that is folded away. -->
    <details bind:open oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary class="label">{words.options}</summary>
      {#each options as option (option.key)}
        {const { key, control, optional } = $derived(option)}
        {const named = $derived({ id: `${id}-${key}`, 'aria-describedby': `${id}-${key}-hint` })}
        <div class={['row', control]}>
          <div class="grow">
            <label class="label" for={named.id}>{option.title}</label>
            <p class="hint" id={named['aria-describedby']}>{hint(option)}</p>
          </div>
          {#if control === 'boolean'}
            <input
              type="checkbox"
              {...named}
              bind:checked={() => values[key] === true, set(option)}
            />
          {:else if control === 'enum'}
            <select
              required={!optional}
              {...named}
              bind:value={() => values[key] ?? null, set(option)}
            >
              {#if optional}<option value={null}>{words.unset}</option>{/if}
              {#each option.choices as { value, label } (value)}
                <option {value}>{label}</option>
              {/each}
            </select>
          {:else if control === 'string'}
            <input
              required={!optional && (option.default === undefined || !!option.minLength)}
              minlength={option.minLength}
              maxlength={option.maxLength}
              {...named}
              bind:value={() => values[key] ?? '', set(option)}
            />
          {:else}
            <input
              type="number"
              required={!optional}
              step={control === 'integer' ? 1 : 'any'}
              min={option.minimum}
              max={option.maximum}
              {...named}
              bind:value={() => values[key] ?? null, set(option)}
            />
          {/if}
        </div>
      {/each}
    </details>
  </div>
{/if}

<style>
  summary {
    padding: 0.4rem 0 0.2rem;
    color: var(--accent);
    cursor: pointer;
  }

  .row {
    gap: 1rem;
    padding: 0.5rem 0;
    border-bottom: 1px solid var(--line);
  }

  [type='number'] {
    width: 6.5rem;
  }

  select,
  .string input {
    width: 45%;
  }
</style>

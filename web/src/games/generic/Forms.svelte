<!-- @component The forms of one type of command, as one set of controls. -->
<script lang="ts">
  import type { Field, Form } from '../../generated/protocol';
  import type { Table } from '../table';
  import type { Icons } from './art/face';
  import { fill, fixedPart, suggestion } from './commands';
  import { same } from './json';
  import { text } from './text';
  import { details, humanise, phrase } from './words';

  interface Props {
    table: Table;
    type: string | null;
    forms: Form[];
    icons?: Icons;
  }

  const { table, type, forms }: Props = $props();
  const id = $props.id();

  /** A form with more fields than this starts folded. */
  const MOST_UNFOLDED = 2;

  let variant = $state<string>();
  /** Only what the player has changed, by path, so that the rest follows the ask. */
  let numbers = $state<Record<string, number | null>>({});
  let subsets = $state.raw<Record<string, unknown[]>>({});

  const title = $derived(type ? humanise(table, type) : text.send);
  const variants = $derived(
    forms.map((form) => ({
      form,
      key: JSON.stringify([fixedPart(form), form.fields.map(({ path }) => path)]),
      label:
        details(table, fixedPart(form)) ||
        form.fields.map(({ path }) => humanise(table, path)).join(text.comma),
    })),
  );
  const chosen = $derived(variants.find(({ key }) => key === variant) ?? variants[0]);

  function numberIn(form: Form, field: Field & { kind: 'integer' }) {
    const typed = numbers[field.path];
    return typed === undefined ? suggestion(form, field) : typed;
  }

  const isTicked = (path: string, item: unknown) => !!subsets[path]?.some((it) => same(it, item));

  function tick(path: string, item: unknown, on: boolean) {
    const others = (subsets[path] ?? []).filter((it) => !same(it, item));
    subsets = { ...subsets, [path]: on ? [...others, item] : others };
  }

  async function submit(event: SubmitEvent, form: Form) {
    event.preventDefault();
    const command = fill(form, (field) =>
      field.kind === 'integer'
        ? numberIn(form, field)
        : field.of.filter((item) => isTicked(field.path, item)),
    );
    if (await table.act(command)) [numbers, subsets] = [{}, {}];
  }
</script>

{#snippet controls({ form, key }: (typeof variants)[number])}
  <form class="stack" aria-label={title} onsubmit={(event) => submit(event, form)}>
    {#if variants.length > 1}
      <select aria-label={text.variant} bind:value={() => key, (it) => (variant = it)}>
        {#each variants as it, nth (nth)}<option value={it.key}>{it.label}</option>{/each}
      </select>
    {:else if details(table, fixedPart(form))}
      <p class="hint">{details(table, fixedPart(form))}</p>
    {/if}

    {#each form.fields as field, nth (field.path)}
      {const label = $derived(humanise(table, field.path || (table.ask?.kind ?? '')))}
      {#if field.kind === 'integer'}
        {const { min, max, path } = $derived(field)}
        {const value = $derived(numberIn(form, field))}
        <div class="field">
          <div class="row">
            <label class="label grow" for="{id}-{nth}">{label}</label>
            <span class="hint" id="{id}-{nth}-range">{text.range(min, max)}</span>
          </div>
          <div class="row">
            <input
              type="number"
              id="{id}-{nth}"
              aria-describedby="{id}-{nth}-range"
              required
              {min}
              {max}
              bind:value={() => value, (it) => (numbers[path] = it)}
            />
            <input
              type="range"
              aria-label={text.slider(label)}
              {min}
              {max}
              value={value ?? min}
              oninput={({ currentTarget }) => (numbers[path] = currentTarget.valueAsNumber)}
            />
          </div>
        </div>
      {:else if field.of.length}
        <fieldset>
          <legend class="label">{label}</legend>
          {#each field.of as item, at (at)}
            <label class="item">
              <input
                type="checkbox"
                bind:checked={() => isTicked(field.path, item), (on) => tick(field.path, item, on)}
              />
              {phrase(table, item, field.path.split('.').at(-1))}
            </label>
          {/each}
        </fieldset>
      {/if}
    {/each}
    <button class="button" aria-disabled={table.busy}>{title}</button>
  </form>
{/snippet}

{#if chosen && chosen.form.fields.length > MOST_UNFOLDED}
  <details class="well">
    <summary class="label">{title}</summary>
    {@render controls(chosen)}
  </details>
{:else if chosen}
  <div class="well">{@render controls(chosen)}</div>
{/if}

<style>
  .well {
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  summary {
    margin: -0.75rem;
    padding: 0.75rem;
    cursor: pointer;
  }

  summary + :global(form) {
    margin-top: 0.75rem;
  }

  [type='number'] {
    flex: 0 0 6.5rem;
  }

  [type='range'] {
    padding: 0;
    border: 0;
    background: none;
  }

  .item {
    display: inline-flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.25rem;
    margin: 0.25rem 0.25rem 0 0;
    padding: 0 0.6rem;
    border-radius: 0.6rem;
    background: var(--well);
  }
</style>

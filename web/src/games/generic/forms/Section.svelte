<!-- @component The fields of a form that share a table, under its name. -->
<script lang="ts">
  import type { Form } from '../../../generated/protocol';
  import type { Table } from '../../table';
  import type { Icons } from '../art/face';
  import { humanise } from '../words';
  import Amount from './Amount.svelte';
  import Chips from './Chips.svelte';
  import type { Draft } from './draft.svelte';
  import { areCounts, isStepper, keysOf, nameIn, type Section, type SubsetField } from './fields';
  import { countWanted, iconOf, optionOf } from './names';
  import Stepper from './Stepper.svelte';
  import { text } from './text';

  interface Props {
    table: Table;
    form: Form;
    section: Section;
    draft: Draft;
    icons: Icons | undefined;
    /** No heading is shown, since the form has nothing else. */
    bare: boolean;
  }

  const { table, form, section, draft, icons, bare }: Props = $props();

  const { fields } = $derived(section);
  const title = $derived(section.table && humanise(table, section.table));
  const counts = $derived(areCounts(fields));
  const outOf = $derived(counts && fields.some(({ max }) => max !== fields[0]?.max));

  function tick(field: SubsetField, key: string, on: boolean) {
    const others = draft.ticks(form, field).filter((it) => it !== key);
    draft.setTicks(field, on ? [...(field.max === 1 ? [] : others), key] : others);
  }

  /** Once enough are ticked the rest are closed, unless a tick can simply replace the only one. */
  function optionsOf(field: SubsetField, ticked: string[]) {
    const full = field.max !== 1 && ticked.length >= (field.max ?? Infinity);
    return keysOf(field.of).map((key, nth) => ({
      key,
      disabled: full && !ticked.includes(key),
      ...optionOf(table, icons, nameIn(field.path), field.of[nth]),
    }));
  }
</script>

<div class="field" role="group" aria-label={title || undefined}>
  {#if !bare && (title || counts)}
    <div class="row">
      <span class="title grow" aria-hidden="true">{title}</span>
      {#if areCounts(fields)}<output class="label">
          {text.total(draft.total(form, fields))}
        </output>{/if}
    </div>
  {/if}
  <div class={counts ? 'abreast' : 'stack'}>
    {#each fields as field (field.path)}
      {const path = $derived(field.path || (table.ask?.kind ?? ''))}
      {const label = $derived(humanise(table, path))}
      {const name = $derived(table.translate(path) ? label : humanise(table, nameIn(path)))}
      {#if field.kind === 'integer'}
        {const value = $derived(draft.number(form, field))}
        {const icon = $derived(iconOf(icons, nameIn(path)))}
        {const onchange = (it: number | null) => draft.setNumber(field, it)}
        {#if isStepper(field)}
          <Stepper
            {field}
            value={value ?? field.min}
            {name}
            {label}
            {icon}
            upright={counts}
            {outOf}
            {onchange}
          />
        {:else}
          <Amount {field} {value} {name} {label} {icon} {onchange} />
        {/if}
      {:else}
        {const ticked = $derived(draft.ticks(form, field))}
        {const wanted = $derived(countWanted(field))}
        <Chips
          type="checkbox"
          {name}
          {label}
          hint={wanted && `${wanted} · ${text.picked(ticked.length)}`}
          options={optionsOf(field, ticked)}
          on={ticked}
          onchange={(key, on) => tick(field, key, on)}
        />
      {/if}
    {/each}
  </div>
</div>

<style>
  .title {
    font-family: var(--display);
    font-weight: 600;
  }

  output {
    color: var(--soft);
  }

  .stack {
    gap: 0.4rem;
  }

  .abreast {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.75rem, 1fr));
    gap: 0.25rem;
  }
</style>

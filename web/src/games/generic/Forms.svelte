<!-- @component The forms of one type of command, as one set of controls: in the prompt, or in a sheet if they are large. -->
<script lang="ts">
  import type { Form } from '../../generated/protocol';
  import type { Table } from '../table';
  import type { Icons } from './art/face';
  import Button from './forms/Button.svelte';
  import { draftOf } from './forms/draft.svelte';
  import { areCounts, fitsPrompt, sectionsOf, variantKeys } from './forms/fields';
  import { iconOf, titleOf } from './forms/names';
  import Section from './forms/Section.svelte';
  import Sheet from './forms/Sheet.svelte';
  import { text } from './forms/text';
  import Variants from './forms/Variants.svelte';

  interface Props {
    table: Table;
    type: string | null;
    forms: Form[];
    icons?: Icons;
    /** No button has the ask's default, so sending this is the table's main action. */
    main?: boolean;
  }

  const { table, type, forms, icons, main = false }: Props = $props();

  const draft = $derived(draftOf(table, 'form', type));
  const title = $derived(type ? titleOf(table, type) : text.send);
  const icon = $derived(iconOf(icons, type));
  const form = $derived(forms[variantKeys(forms).indexOf(draft.variant ?? '')] ?? forms[0]);
  const sections = $derived(form ? sectionsOf(form) : []);
  const command = $derived(form && draft.command(form));

  /** The ask must be answered, and has at most one button besides. */
  const isAlone = $derived.by(() => {
    const { ask } = table;
    return ask?.optional === false && ask.choices.length <= 1 && ask.forms.length === forms.length;
  });
  const inline = $derived(!draft.open && forms.every((it) => fitsPrompt(it, isAlone)));
  /** Counts that are the whole form have their total beside its button. */
  const counts = $derived.by(() => {
    const fields = inline && sections.length === 1 ? sections[0]?.fields : undefined;
    return fields && areCounts(fields) ? fields : undefined;
  });

  $effect(() => draft.hold());
</script>

{#snippet controls(form: Form)}
  <Variants company={table} {forms} chosen={form} {icons} onpick={(key) => (draft.variant = key)} />
  {#each sections as section, nth (nth)}
    <Section {table} {form} {section} {draft} {icons} bare={!!counts} />
  {/each}
{/snippet}

{#if form && inline}
  <form class="actions" aria-label={title} onsubmit={draft.sends(table, () => command)}>
    <div class="stack fields">{@render controls(form)}</div>
    {#if counts}<output class="label">{text.total(draft.total(form, counts))}</output>{/if}
    <Button
      type="submit"
      icons={icon ? [icon] : []}
      {main}
      idle={command === undefined}
      aria-disabled={command === undefined || table.busy}
    >
      {title}
    </Button>
  </form>
{:else if form}
  <Sheet {table} {title} {icon} {main} {draft} {command} label={title}>
    {@render controls(form)}
  </Sheet>
{/if}

<style>
  form,
  .fields {
    width: 100%;
    gap: 0.35rem;
  }

  /* In a row of actions, its button shares a line with those that follow. */
  :global(.actions) > form {
    display: contents;
  }

  form > output {
    flex: 0 0 4.1rem;
    align-self: center;
    white-space: nowrap;
  }
</style>

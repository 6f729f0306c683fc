<script lang="ts" generics="Value extends string | number">
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    options: (readonly [Value, string])[];
    value: Value | undefined;
    /** Shown while `value` is none of the options. */
    blank?: string;
    onpick: (value: Value) => void;
  }

  const { options, value, blank = '', onpick, ...field }: Props = $props();

  const chosen = $derived(options.findIndex(([it]) => it === value));

  function pick(select: HTMLSelectElement) {
    const option = options[Number(select.value)];
    if (option) onpick(option[0]);
    select.value = String(chosen);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <select {...control} value={chosen} onchange={({ currentTarget }) => pick(currentTarget)}>
      {#if chosen < 0}<option value={-1}>{blank}</option>{/if}
      {#each options as [, label], nth (nth)}<option value={nth}>{label}</option>{/each}
    </select>
  {/snippet}
</Field>

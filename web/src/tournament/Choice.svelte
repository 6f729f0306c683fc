<!-- @component A menu with its label, and perhaps a sentence on what it does. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    hint?: string;
    options: [value: Value, label: string][];
    value: Value;
  }

  let { label, hint, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="row">
  <div class="grow">
    <label class="label" for={id}>{label}</label>
    {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
  </div>
  <select {id} aria-describedby={hint && `${id}-hint`} bind:value>
    {#each options as [each, name] (each)}<option value={each}>{name}</option>{/each}
  </select>
</div>

<style>
  select {
    width: min(45%, 14rem);
  }
</style>

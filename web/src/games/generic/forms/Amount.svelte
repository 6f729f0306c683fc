<!-- @component A number from a wide range, to type or to slide. -->
<script lang="ts">
  import type { Face } from '../art/face';
  import type { NumberField } from './fields';
  import Icon from './Icon.svelte';
  import { text } from './text';

  interface Props {
    field: NumberField;
    value: number | null;
    /** What is shown. */
    name: string;
    /** What is read out, which also says whose or what it is. */
    label: string;
    icon: Face | undefined;
    onchange: (value: number | null) => void;
  }

  const { field, value, name, label, icon, onchange }: Props = $props();
  const id = $props.id();
  const { min, max } = $derived(field);
</script>

<div class="field">
  <div class="row">
    {#if icon}<Icon face={icon} />{/if}
    <label class="label grow" for={id}>{name}</label>
    <span class="hint" id="{id}-range">{text.range(min, max)}</span>
  </div>
  <div class="row">
    <input
      type="number"
      {id}
      aria-label={label}
      aria-describedby="{id}-range"
      required
      {min}
      {max}
      bind:value={() => value, onchange}
    />
    <input
      type="range"
      aria-label={text.slider(label)}
      {min}
      {max}
      value={value ?? min}
      oninput={({ currentTarget }) => onchange(currentTarget.valueAsNumber)}
    />
  </div>
</div>

<style>
  [type='number'] {
    flex: 0 0 6.5rem;
  }

  [type='range'] {
    padding: 0;
    border: 0;
    background: none;
  }
</style>

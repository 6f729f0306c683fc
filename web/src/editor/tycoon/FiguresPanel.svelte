<script lang="ts">
  import Toggle from '../../ui/Toggle.svelte';
  import Grid from '../fields/Grid.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import { useSession } from '../session.svelte';
  import { lengthenRents } from './squares';
  import { words } from './text';
  import type { Town } from './town';

  const { town }: { town: Town } = $props();
  const session = useSession<Town>();

  const FIGURES = Object.keys(words.figures) as (keyof typeof words.figures)[];
  const LISTS = Object.keys(words.lists) as (keyof typeof words.lists)[];
</script>

<Grid columns={2}>
  {#each FIGURES as key (key)}
    <NumberField
      label={words.figures[key]}
      path="rules.{key}"
      value={town.rules[key]}
      oninput={(figure) => session.edit((it) => (it.rules[key] = figure), key)}
    />
  {/each}
</Grid>
{#each LISTS as key (key)}
  {const remarks = $derived(session.at(`rules.${key}`))}
  <fieldset class="field">
    <legend><h2>{words.lists[key]}</h2></legend>
    <Grid columns={3}>
      {#each town.rules[key] as value, nth (nth)}
        <NumberField
          label={words.owned(nth + 1)}
          path="rules.{key}.{nth}"
          {value}
          oninput={(figure) => session.edit((it) => (it.rules[key][nth] = figure), `${key}.${nth}`)}
        />
      {/each}
    </Grid>
    <Remarks {remarks} />
    {#if remarks.length}
      <button class="button small" onclick={() => session.edit(lengthenRents)}>
        {words.lengthen}
      </button>
    {/if}
  </fieldset>
{/each}
<Toggle
  label={words.shuffle}
  hint={words.shuffleHint}
  bind:checked={
    () => town.rules.shuffle_before_draw ?? false,
    (shuffles) => session.edit((it) => (it.rules.shuffle_before_draw = shuffles))
  }
/>

<style>
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1rem;
  }
</style>

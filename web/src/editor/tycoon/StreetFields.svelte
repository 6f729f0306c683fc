<!-- @component A street's group and its rents. -->
<script lang="ts">
  import { printed } from '../../games/tycoon/lookup';
  import Grid from '../fields/Grid.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import Glyph from '../Glyph.svelte';
  import { useSession } from '../session.svelte';
  import GroupFields from './GroupFields.svelte';
  import { hasUsualRents, termsFor } from './rents';
  import { addGroup } from './squares';
  import { words } from './text';
  import { safeColour, type Street, type Town } from './town';

  const { town, square, street }: { town: Town; square: number; street: Street } = $props();
  const session = useSession<Town>();
  const name = $props.id();

  const group = $derived(town.groups.find(({ id }) => id === street.group));
  const suggested = $derived(termsFor(street.price).rent);

  function change(alter: (it: Street, town: Town) => void, key?: string) {
    const run = key && `squares.${square}.${key}`;
    session.edit((town) => {
      const space = town.squares[square];
      if (space?.kind === 'street') alter(space, town);
    }, run);
  }
</script>

<fieldset>
  <legend class="label">{words.group}</legend>
  <div class="swatches">
    {#each town.groups as each, nth (nth)}
      <label style:background-color={safeColour(each.colour)} title={printed(each.name)}>
        <input
          type="radio"
          class="cover"
          {name}
          checked={each === group}
          onchange={() => change((it) => (it.group = each.id), 'group')}
        />
        <span class="unseen">{printed(each.name)}</span>
        {#if each === group}<Glyph name="sound" />{/if}
      </label>
    {/each}
    <button class="button small" onclick={() => change((it, town) => (it.group = addGroup(town)))}>
      {words.addGroup}
    </button>
  </div>
  <Remarks remarks={session.at(`squares.${square}.group`)} />
  {#if group}<GroupFields {town} {group} />{/if}
</fieldset>

<fieldset class="field">
  <legend><h2>{words.rents}</h2></legend>
  <Grid columns={3}>
    {#each street.rent as rent, level (level)}
      <NumberField
        label={words.rent(level)}
        path="squares.{square}.rent.{level}"
        value={rent}
        oninput={(figure) => change((it) => (it.rent[level] = figure), `rent.${level}`)}
      />
    {/each}
  </Grid>
  {#if hasUsualRents(street)}
    <p class="hint">{words.rentsFollow}</p>
  {:else}
    <div class="row">
      <p class="hint grow">{words.suggested(suggested)}</p>
      <button class="button small" onclick={() => change((it) => (it.rent = [...suggested]))}>
        {words.useSuggested}
      </button>
    </div>
  {/if}
</fieldset>

<style>
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1rem;
  }

  .swatches {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0.25rem 0 0.5rem;
  }

  label {
    position: relative;
    display: grid;
    place-content: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 0.5rem;
    color: #fff;
  }

  label:has(:checked) {
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>

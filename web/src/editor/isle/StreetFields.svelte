<!-- @component A street's name and price. -->
<script lang="ts">
  import NameField from '../fields/NameField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import { useSession } from '../session.svelte';
  import type { Chart, Street } from './chart';
  import { words } from './text';

  const { chart, street }: { chart: Chart; street: Street } = $props();
  const session = useSession<Chart>();

  const nth = $derived(chart.streets.indexOf(street));
  const path = $derived(`streets.${nth}`);
</script>

<div class="pair">
  <NameField label={words.streetName} prefix="{path}." find={(it: Chart) => it.streets[nth]} />
  <NumberField
    label={words.price}
    path="{path}.price"
    value={street.price}
    oninput={(price) =>
      session.edit((it) => Object.assign(it.streets[nth] ?? {}, { price }), `${path}.price`)}
  />
</div>
<Remarks remarks={session.at(path, `${path}.id`)} />

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    gap: 0.5rem;
  }
</style>

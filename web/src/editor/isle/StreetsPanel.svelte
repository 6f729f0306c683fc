<script lang="ts">
  import type { Snippet } from 'svelte';
  import { streetColour, streetLetter } from '../../games/isle/map/signs';
  import Tag from '../../ui/Tag.svelte';
  import { shownName } from '../document';
  import Fold from '../Fold.svelte';
  import type { Selection } from '../interface';
  import { useSession } from '../session.svelte';
  import type { Chart } from './chart';
  import { addStreet, removeStreet } from './edits';
  import StreetFields from './StreetFields.svelte';
  import { words } from './text';

  interface Props {
    chart: Chart;
    selected: Selection | undefined;
    select: (selection: Selection | undefined) => void;
    script: Snippet;
    /** Takes up the brush with this street. */
    onpaint: (id: string) => void;
  }

  const { chart, selected, select, script, onpaint }: Props = $props();
  const session = useSession<Chart>();

  function add() {
    let id = '';
    session.edit((it) => (id = addStreet(it).id));
    select({ kind: 'street', id });
    onpaint(id);
  }
</script>

<ul class="field" aria-label={words.streets}>
  {#each chart.streets as street, nth (nth)}
    {const { id } = $derived(street)}
    {const isOpen = $derived(selected?.kind === 'street' && selected.id === id)}
    <Fold
      path="streets.{nth}"
      {isOpen}
      ontoggle={() => select(isOpen ? undefined : { kind: 'street', id })}
    >
      {#snippet head()}
        <b style:background-color={streetColour(nth)}>{streetLetter(nth)}</b>
        <bdi class="grow">{shownName(street)}</bdi>
        {#if street.script !== undefined}<Tag word={words.script} />{/if}
        {street.price}
      {/snippet}
      <StreetFields {chart} {street} />
      <div class="actions">
        <button class="button small" onclick={() => onpaint(id)}>{words.paintStreet}</button>
        <button
          class="button small danger"
          onclick={() => session.edit((it) => removeStreet(it, id))}
        >
          {words.removeStreet}
        </button>
      </div>
      {@render script()}
    </Fold>
  {/each}
</ul>
<button class="button" onclick={add}>{words.addStreet}</button>

<style>
  b {
    width: 1.6rem;
    border-radius: 0.4rem;
    color: #33302e;
    line-height: 1.6rem;
    text-align: center;
  }
</style>

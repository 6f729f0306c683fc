<!-- @component Every name of the board in one list, to be typed over one after another. -->
<script lang="ts">
  import Icon from '../../games/tycoon/board/Icon.svelte';
  import { printed } from '../../games/tycoon/lookup';
  import NameField from '../fields/NameField.svelte';
  import TextField from '../fields/TextField.svelte';
  import { useSession } from '../session.svelte';
  import { words as common } from '../text';
  import GroupFields from './GroupFields.svelte';
  import { renameSquare } from './squares';
  import { words } from './text';
  import { colourOf, costOf, type Town } from './town';

  let { town, named = $bindable() }: { town: Town; named: number | undefined } = $props();
  const session = useSession<Town>();
</script>

<NameField label={common.boardName} prefix="" find={(it) => it} />
<p class="hint">{words.renameAll}</p>
<ol class="field">
  {#each town.squares as space, square (square)}
    {const path = $derived(`squares.${square}.name`)}
    <li class="row" onfocusin={() => (named = square)} onfocusout={() => (named = undefined)}>
      <span class="swatch" style:background-color={colourOf(town, space)}>
        <Icon board={town} {square} />
      </span>
      <div class="grow">
        <TextField
          label={words.squareName(square)}
          bare
          {path}
          value={printed(space.name)}
          oninput={(name) => session.edit((it) => renameSquare(it, square, name), path)}
        />
      </div>
      <span class="hint clip cost">{costOf(space)}</span>
    </li>
  {/each}
</ol>
<h2>{words.groups}</h2>
<div class="field">
  {#each town.groups as group, nth (nth)}<GroupFields {town} {group} />{/each}
</div>

<style>
  li {
    align-items: start;
  }

  .swatch {
    --icon: 1.5rem;
    display: grid;
    flex: none;
    place-content: center;
    width: 1.75rem;
    height: 2.75rem;
    border-radius: 0.4rem;
  }

  .cost {
    width: 2.2rem;
    line-height: 2.75rem;
    text-align: end;
  }
</style>

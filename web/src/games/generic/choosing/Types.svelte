<!-- @component A button for each type of move that can be made on the table. -->
<script lang="ts">
  import Button from '../forms/Button.svelte';
  import { titleOf } from '../forms/names';
  import type { Play } from '../parts/play.svelte';
  import { focusFirst } from './keys';

  const { play }: { play: Play } = $props();

  const { table, draft, icons } = $derived(play);
</script>

<div>
  {#each draft.types as type (type)}
    <Button
      icons={[icons.get(type)].filter((it) => !!it)}
      data-type={type}
      aria-pressed={type === draft.type}
      onclick={(press) => {
        draft.chooseType(type);
        focusFirst(press, '[data-piece]');
      }}
    >
      {titleOf(table, type)}
    </Button>
  {/each}
</div>

<style>
  div {
    display: contents;
  }

  div > :global([aria-pressed='true']) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>

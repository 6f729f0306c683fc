<!-- @component Undo and Confirm, or else the moves that the same presses have made. -->
<script lang="ts">
  import { split } from '../commands';
  import Button from '../forms/Button.svelte';
  import { titleOf } from '../forms/names';
  import type { Play } from '../parts/play.svelte';
  import { text } from '../text';
  import { capital, labels, phrase } from '../words';
  import { isUndo } from './keys';
  import { distinction, type Move } from './moves';

  const { play }: { play: Play } = $props();

  const { table, draft, icons } = $derived(play);
  const { finished, canUndo, canConfirm } = $derived(draft);
  const type = $derived(draft.ticking && !canUndo && split(draft.ticking.form.command).type);
  const isDue = $derived(table.ask?.optional === false);

  function faceOf(move: Move) {
    const fields = distinction(move, finished);
    const words = fields.map(([key, value]) =>
      typeof value === 'string' ? phrase(table, value, key) : phrase(table, { [key]: value }),
    );
    return {
      label: capital(words.join(text.comma)) || labels(table, move.command).full,
      isPlain: fields.length === 1,
      pictures: fields.flatMap(([, value]) => icons.get(String(value)) ?? []),
    };
  }
</script>

{#if draft.hasTurns || draft.ticking || draft.isInterrupted}
  <!-- svelte-ignore a11y_no_static_element_interactions (the keys are those of its buttons) -->
  <div class="actions" onkeydown={(key) => isUndo(key) && draft.undo()}>
    {#if draft.hasTurns || draft.isInterrupted}
      <Button
        idle={!canUndo}
        data-repeat
        data-called
        aria-disabled={!canUndo || table.busy}
        onclick={() => draft.undo()}
      >
        {text.undo}
      </Button>
    {/if}
    {#if finished.length > 1}
      {#each finished as move, nth (nth)}
        {const { label, pictures, isPlain } = $derived(faceOf(move))}
        <Button
          icons={pictures}
          data-called
          data-confirm
          data-main-action={nth || !isDue ? undefined : ''}
          aria-label={label}
          title={label}
          aria-disabled={table.busy}
          onclick={() => draft.send(move.command)}
        >
          {isPlain && pictures.length && finished.length > 2 ? '' : label}
        </Button>
      {/each}
    {:else}
      <Button
        main={canConfirm && isDue}
        idle={!canConfirm}
        data-called
        data-confirm
        aria-disabled={!canConfirm || table.busy}
        onclick={() => draft.confirm()}
      >
        {type ? titleOf(table, type) : text.confirm}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .actions {
    --icon: 2rem;
    gap: 0.35rem;
    align-self: start;
  }
</style>

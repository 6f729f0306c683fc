<!-- @component A button that sends one command, and works only while that is among the choices. -->
<script lang="ts">
  import type { Command } from '../../../generated/tycoon';
  import { allows } from '../../asks';
  import type { TycoonTable } from '../shapes';

  interface Props {
    table: TycoonTable;
    command: Command;
    label: string;
    main?: boolean;
    small?: boolean;
    /** Leaves the button out, in place of disabling it, when the command is not allowed. */
    onlyIfAllowed?: boolean;
  }

  const { table, command, label, main, small, onlyIfAllowed }: Props = $props();
  const allowed = $derived(allows(table.ask, command));

  let pressedBefore = false;

  function press(click: MouseEvent) {
    // A double click on "Roll" must not land on the "Buy" that takes its place.
    if (click.detail === 2 && !pressedBefore) return;
    pressedBefore = true;
    table.act(command);
  }
</script>

{#if allowed || !onlyIfAllowed}
  <button
    type="button"
    class={['button', { main, small }]}
    disabled={!allowed || table.busy}
    onclick={press}
  >
    {label}
  </button>
{/if}

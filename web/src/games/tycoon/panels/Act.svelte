<!-- @component A button that sends one command, and works only while that is among the choices. -->
<script lang="ts">
  import type { Command } from '../../../generated/tycoon';
  import Answer from '../../Answer.svelte';
  import { allows } from '../../asks';
  import type { TycoonTable } from '../shapes';

  interface Props {
    table: TycoonTable;
    /** Null for a main button that only keeps its place, and with it the keyboard's focus. */
    command: Command | null;
    label: string;
    main?: boolean;
    small?: boolean;
    /** Leaves the button out, in place of disabling it, when the command is not allowed. */
    onlyIfAllowed?: boolean;
    wary?: boolean;
  }

  const { table, command, label, main, small, onlyIfAllowed, wary }: Props = $props();

  const allowed = $derived(command !== null && allows(table.ask, command));
  const repeatable = $derived(
    !main && !onlyIfAllowed && (command?.type === 'build' || command?.type === 'sell'),
  );
</script>

{#if allowed || !onlyIfAllowed}
  <Answer {table} command={allowed ? command : null} {main} {small} {wary} {repeatable}>
    {label}
  </Answer>
{/if}

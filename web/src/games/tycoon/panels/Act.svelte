<!-- @component A button that sends one command, and works only while that is among the choices. -->
<script lang="ts">
  import type { Command } from '../../../generated/tycoon';
  import Answer from '../../Answer.svelte';
  import { allows } from '../../asks';
  import type { TycoonTable } from '../shapes';

  interface Props {
    table: TycoonTable;
    /** Null for a button that only keeps its place. */
    command: Command | null;
    label: string;
    /** A second, smaller line, such as a price. */
    detail?: string;
    /** It is the main action whenever it is allowed. */
    main?: boolean;
  }

  const { table, command, label, detail, main }: Props = $props();

  const allowed = $derived(command !== null && allows(table.ask, command));
</script>

<!-- Drawn anew when it starts or stops being the main action, so that the focus is led on. -->
{#key main && allowed}
  <Answer {table} command={allowed ? command : null} main={main && allowed}>
    <span>
      {label}
      {#if detail}<small>{detail}</small>{/if}
    </span>
  </Answer>
{/key}

<style>
  small {
    display: block;
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>

<!-- @component A button that answers an ask. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from './table';

  interface Props {
    table: Table;
    /** Null for a button that only keeps its place, and with it the keyboard's focus. */
    command: unknown;
    /** The table's one main action. */
    main?: boolean;
    /** It takes the keyboard's focus as the main action, but does not look like advice. */
    plain?: boolean;
    children: Snippet;
  }

  const { table, command, main, plain, children }: Props = $props();

  const resting = $derived(!command || table.busy);
</script>

<!-- It is never `disabled`, which would drop the keyboard's focus. -->
<button
  type="button"
  class={['button', { main: main && !plain, idle: !command, busy: table.busy }]}
  aria-disabled={resting}
  data-main-action={main ? '' : undefined}
  onclick={() => resting || table.act(command)}
>
  {@render children()}
</button>

<style>
  /* Only a long wait, such as a pause, is worth showing. */
  .button.busy {
    opacity: 0.5;
    transition: opacity 0.2s 0.4s;
  }

  .button.idle {
    opacity: 0.5;
    cursor: default;
  }
</style>

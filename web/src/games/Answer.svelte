<!-- @component A button that answers an ask, once for each gesture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ignoreHeld, isEcho } from './press';
  import type { Table } from './table';

  interface Props {
    table: Table;
    /** Null for a button that only keeps its place, and with it the keyboard's focus. */
    command: unknown;
    /** The table's one main action. */
    main?: boolean;
    small?: boolean;
    /** It appears by a rival's doing, so it ignores a press that was already on its way. */
    wary?: boolean;
    /** A double click sends the command twice. */
    repeatable?: boolean;
    children: Snippet;
  }

  const { table, command, main, small, wary, repeatable, children }: Props = $props();

  const WARY_MS = 300;
  let settled = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (settled = true), WARY_MS);
    return () => clearTimeout(timer);
  });

  const resting = $derived(!command || table.busy || (wary && !settled));

  function press(click: MouseEvent) {
    if (isEcho(click) && !repeatable) return;
    if (!resting) table.act(command);
  }
</script>

<!-- It is never `disabled`, which would drop the keyboard's focus. -->
<button
  type="button"
  class={['button', { main, small, idle: !command, busy: table.busy, arriving: wary && !settled }]}
  aria-disabled={resting}
  data-main-action={main ? '' : undefined}
  onclick={press}
  onkeydown={ignoreHeld}
>
  {@render children()}
</button>

<style>
  .arriving {
    animation: arrive 0.3s;
  }

  @keyframes arrive {
    from {
      opacity: 0.3;
    }
  }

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

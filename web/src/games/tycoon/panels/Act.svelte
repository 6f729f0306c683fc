<!-- @component A button that sends one command, and works only while that is among the choices. -->
<script lang="ts">
  import type { Command } from '../../../generated/tycoon';
  import { allows } from '../../asks';
  import { ignoreHeld, isEcho } from '../../press';
  import type { TycoonTable } from '../shapes';

  interface Props {
    table: TycoonTable;
    /** Null for a main button that only keeps its place, and with it the keyboard's focus. */
    command: Command | null;
    label: string;
    /** The table's one main action. */
    main?: boolean;
    small?: boolean;
    /** Leaves the button out, in place of disabling it, when the command is not allowed. */
    onlyIfAllowed?: boolean;
    /** It appears by a rival's doing, so it ignores a press that was already on its way. */
    wary?: boolean;
  }

  const { table, command, label, main, small, onlyIfAllowed, wary }: Props = $props();

  const WARY_MS = 300;
  let settled = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (settled = true), WARY_MS);
    return () => clearTimeout(timer);
  });

  const allowed = $derived(command !== null && allows(table.ask, command));
  const resting = $derived(!allowed || table.busy || (wary && !settled));

  function press(click: MouseEvent) {
    const repeatable =
      !main && !onlyIfAllowed && (command?.type === 'build' || command?.type === 'sell');
    if (isEcho(click) && !repeatable) return;
    if (command && !resting) table.act(command);
  }
</script>

{#if allowed || !onlyIfAllowed}
  <!-- It is never `disabled`, which would drop the keyboard's focus. -->
  <button
    type="button"
    class={[
      'button',
      { main, small, idle: !allowed, busy: table.busy, arriving: wary && !settled },
    ]}
    aria-disabled={resting}
    data-main-action={main ? '' : undefined}
    onclick={press}
    onkeydown={ignoreHeld}
  >
    {label}
  </button>
{/if}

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

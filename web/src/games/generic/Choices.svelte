<!-- @component Commands as buttons, under their type if they share one. Very many become a list. -->
<script lang="ts">
  import type { Table } from '../table';
  import type { Icons } from './art/face';
  import { same } from './json';
  import { text } from './text';
  import { humanise, isWorded, labels } from './words';

  interface Props {
    table: Table;
    type: string | null;
    commands: unknown[];
    /** Those of `commands` that can be sent now. The rest only keep their places. */
    open?: unknown[];
    icons?: Icons;
  }

  const { table, type, commands, open }: Props = $props();

  const MOST_BUTTONS = 30;

  const options = $derived(
    commands.map((command) => ({
      command,
      key: JSON.stringify(command),
      idle: !!open && !open.some((it) => same(it, command)),
      main: table.ask?.optional === false && same(command, table.ask.default),
      ...labels(table, command, table.ask?.kind),
    })),
  );

  let wanted = $state<string>();
  const picked = $derived(
    options.find(({ key }) => key === wanted) ?? options.find(({ main }) => main) ?? options[0],
  );
</script>

{#snippet send({ command, main, full, idle }: (typeof options)[number], words: string)}
  <button
    class={['button', { main, idle, small: type }]}
    data-main-action={main ? '' : undefined}
    aria-label={full}
    aria-disabled={idle || table.busy}
    onclick={() => idle || table.act(command)}
  >
    {words}
  </button>
{/snippet}

<div class="field">
  {#if type && !isWorded(table, commands[0])}<h3 class="label">{humanise(table, type)}</h3>{/if}
  <div class={['actions', { slots: open }]}>
    {#if options.length > MOST_BUTTONS && picked}
      <select
        aria-label={type ? humanise(table, type) : text.variant}
        bind:value={() => picked.key, (key) => (wanted = key)}
      >
        {#each options as { key, short }, nth (nth)}<option value={key}>{short}</option>{/each}
      </select>
      {@render send(picked, picked.full)}
    {:else}
      {#each options as option, nth (`${nth} ${option.key}`)}
        {@render send(option, type ? option.short : option.full)}
      {/each}
    {/if}
  </div>
</div>

<style>
  .slots {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .button.idle {
    opacity: 0.5;
    cursor: default;
  }

  .small {
    min-height: 2.5rem;
  }

  h3 {
    font-family: inherit;
  }
</style>

<!-- @component Commands as buttons, under their type if they share one. Very many become a list. -->
<script lang="ts">
  import { ignoreHeld, isEcho } from '../press';
  import type { Table } from '../table';
  import { same } from './json';
  import { text } from './text';
  import { humanise, isWorded, labels } from './words';

  const { table, type, commands }: { table: Table; type: string | null; commands: unknown[] } =
    $props();

  const MOST_BUTTONS = 30;

  const options = $derived(
    commands.map((command) => ({
      command,
      key: JSON.stringify(command),
      main: table.ask?.optional === false && same(command, table.ask.default),
      ...labels(table, command, table.ask?.kind),
    })),
  );

  let wanted = $state<string>();
  const picked = $derived(
    options.find(({ key }) => key === wanted) ?? options.find(({ main }) => main) ?? options[0],
  );
</script>

{#snippet send({ command, main, full }: (typeof options)[number], words: string)}
  <button
    class={['button', { main, small: type }]}
    data-main-action={main ? '' : undefined}
    aria-label={full}
    disabled={table.busy}
    onclick={(click) => isEcho(click) || table.act(command)}
    onkeydown={ignoreHeld}
  >
    {words}
  </button>
{/snippet}

<div class="field">
  {#if type && !isWorded(table, commands[0])}<h3 class="label">{humanise(table, type)}</h3>{/if}
  <div class="actions">
    {#if options.length > MOST_BUTTONS && picked}
      <select
        aria-label={type ? humanise(table, type) : text.variant}
        bind:value={() => picked.key, (key) => (wanted = key)}
      >
        {#each options as { key, short }, nth (nth)}<option value={key}>{short}</option>{/each}
      </select>
      {@render send(picked, picked.full)}
    {:else}
      {#each options as option, nth (nth)}
        {@render send(option, type ? option.short : option.full)}
      {/each}
    {/if}
  </div>
</div>

<style>
  .small {
    min-height: 2.5rem;
  }

  h3 {
    font-family: inherit;
  }
</style>

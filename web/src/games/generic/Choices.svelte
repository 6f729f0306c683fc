<!-- @component Commands as buttons, under their type if they share one. Very many become a sheet or a list. -->
<script lang="ts">
  import type { Table } from '../table';
  import type { Icons } from './art/face';
  import { split } from './commands';
  import Button from './forms/Button.svelte';
  import { iconsOf, optionOf, titleOf } from './forms/names';
  import Picker from './forms/Picker.svelte';
  import { fieldNames, needsSheet } from './forms/steps';
  import { text } from './forms/text';
  import { child, same } from './json';
  import { isWorded, labels } from './words';

  interface Props {
    table: Table;
    type: string | null;
    commands: unknown[];
    /** Those of `commands` that can be sent now. The rest only keep their places. */
    open?: unknown[];
    icons?: Icons;
    /** The main action is elsewhere, so not even the ask's default stands out. */
    quiet?: boolean;
  }

  const { table, type, commands, open, icons, quiet = false }: Props = $props();

  const MOST_BUTTONS = 30;

  /** Forms need the room that large buttons would take. */
  const slotted = $derived(!!open && !table.ask?.forms.length);
  const headed = $derived(type !== null && !isWorded(table, commands[0]));
  /** Only all of a type go into a sheet. A few are what is left to say after a press on the table. */
  const inSheet = $derived.by(() => {
    const choices = table.ask?.choices ?? [];
    const kin = choices.filter((it) => split(it).type === split(commands[0]).type);
    if (open) return false;
    if (kin.length > commands.length) return needsSheet(commands, commands);
    return needsSheet(commands, choices, !!table.ask?.forms.length);
  });

  /** Under a heading, a lone field with an icon needs no name. */
  function briefly(command: unknown): string | undefined {
    const [name, other] = headed ? fieldNames([command]) : [];
    const option = name && !other ? optionOf(table, icons, name, child(command, name)) : undefined;
    return option?.icon || option?.seat !== undefined ? option.label : undefined;
  }

  const options = $derived(
    commands.map((command) => {
      const { full, short } = labels(table, command, table.ask?.kind);
      return {
        command,
        key: JSON.stringify(command),
        idle: !!open && !open.some((it) => same(it, command)),
        main: !quiet && table.ask?.optional === false && same(command, table.ask.default),
        full,
        short: briefly(command) ?? short,
      };
    }),
  );

  let wanted = $state<string>();
  const picked = $derived(
    options.find(({ key }) => key === wanted) ?? options.find(({ main }) => main) ?? options[0],
  );
</script>

{#snippet send({ command, main, full, idle }: (typeof options)[number], words: string)}
  <Button
    icons={iconsOf(icons, command, type !== null)}
    {main}
    {idle}
    large={slotted}
    aria-label={full}
    aria-disabled={idle || table.busy}
    onclick={() => idle || table.act(command)}
  >
    {words}
  </Button>
{/snippet}

{#if inSheet}
  <Picker {table} {commands} {icons} {quiet} />
{:else}
  <div class={['actions', { slots: slotted, loose: !slotted && !headed }]}>
    {#if type && headed}<h3 class="label">{titleOf(table, type)}</h3>{/if}
    {#if options.length > MOST_BUTTONS && picked}
      <select
        aria-label={type ? titleOf(table, type) : text.variant}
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
{/if}

<style>
  .actions {
    width: 100%;
    gap: 0.35rem;
  }

  /* In a row of actions, they share lines with their neighbours. */
  :global(.actions) > .loose {
    display: contents;
  }

  .slots {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  h3 {
    width: 100%;
    font-family: inherit;
  }
</style>

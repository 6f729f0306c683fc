<!-- @component Many choices of one type as one button, whose sheet has a row for each field. -->
<script lang="ts">
  import type { Table } from '../../table';
  import type { Icons } from '../art/face';
  import { split } from '../commands';
  import { child, same } from '../json';
  import { labels } from '../words';
  import Chips from './Chips.svelte';
  import { draftOf, own } from './draft.svelte';
  import { headingOf, iconOf, optionOf, titleOf } from './names';
  import Sheet from './Sheet.svelte';
  import { keyOf, stepsOf } from './steps';
  import { text } from './text';

  interface Props {
    table: Table;
    commands: unknown[];
    icons: Icons | undefined;
    /** Its button is never the main action. */
    quiet: boolean;
  }

  const { table, commands, icons, quiet }: Props = $props();

  const { type } = $derived(split(commands[0]));
  const title = $derived(type ? titleOf(table, type) : text.choose);
  const draft = $derived(draftOf(table, 'choice', type));
  /** The ask's default, if it is one of these. The sheet starts at it. */
  const usual = $derived(
    commands.find((it) => table.ask?.optional === false && same(it, table.ask.default)),
  );
  const { steps, command } = $derived(
    stepsOf(commands, (name) => own(draft.picks, name) ?? keyOf(child(usual, name))),
  );

  $effect(() => draft.hold());
</script>

<Sheet
  {table}
  {title}
  icon={iconOf(icons, type)}
  main={!quiet && usual !== undefined}
  {draft}
  {command}
  label={command === undefined ? title : labels(table, command, table.ask?.kind).full}
>
  {#each steps as { name, options, picked } (name)}
    <Chips
      type="radio"
      name={headingOf(table, name)}
      options={options.map(({ key, value, possible }) => ({
        key,
        disabled: !possible,
        ...optionOf(table, icons, name, value),
      }))}
      on={[picked]}
      onchange={(key) => (draft.picks = { ...draft.picks, [name]: key })}
    />
  {/each}
</Sheet>

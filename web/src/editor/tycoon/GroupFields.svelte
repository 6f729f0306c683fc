<!-- @component A group's colour and name. -->
<script lang="ts">
  import { printed } from '../../games/tycoon/lookup';
  import type { Group } from '../../generated/tycoon';
  import Field from '../fields/Field.svelte';
  import TextField from '../fields/TextField.svelte';
  import GlyphButton from '../GlyphButton.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import { useSession } from '../session.svelte';
  import { words } from './text';
  import { safeColour, type Town } from './town';

  const { town, group }: { town: Town; group: Group } = $props();
  const session = useSession<Town>();

  const nth = $derived(town.groups.indexOf(group));
  const name = $derived(printed(group.name));
  const isEmpty = $derived(
    !town.squares.some((it) => it.kind === 'street' && it.group === group.id),
  );

  const set = (key: 'name' | 'colour', value: string) =>
    session.edit(
      (it) => Object.assign(it.groups[nth] ?? {}, { [key]: value }),
      `groups.${nth}.${key}`,
    );
</script>

<div class="row">
  <Field label={words.groupColour(name)} bare>
    {#snippet children(control)}
      <input
        {...control}
        type="color"
        value={safeColour(group.colour)}
        oninput={({ currentTarget }) => set('colour', currentTarget.value)}
      />
    {/snippet}
  </Field>
  <div class="grow">
    <TextField
      label={words.groupName(nth + 1)}
      bare
      path="groups.{nth}.name"
      value={name}
      oninput={(it) => set('name', it)}
    />
    <Remarks remarks={session.at(`groups.${nth}.colour`, `groups.${nth}.id`)} />
  </div>
  {#if isEmpty}
    <GlyphButton
      name="remove"
      label={words.removeGroup(name)}
      onclick={() => session.edit((it) => it.groups.splice(nth, 1))}
    />
  {/if}
</div>

<style>
  .row {
    align-items: start;
  }

  input {
    width: 2.75rem;
    padding: 0.2rem;
    cursor: pointer;
  }
</style>

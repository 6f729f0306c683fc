<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shownName } from '../document';
  import NameField from '../fields/NameField.svelte';
  import Remarks from '../fields/Remarks.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextField from '../fields/TextField.svelte';
  import Fold from '../Fold.svelte';
  import type { Place, Selection } from '../interface';
  import { useSession } from '../session.svelte';
  import { isSame, nameOf, squareAt, type Chart } from './chart';
  import { addCharacter, removeCharacter, setCharacterId } from './edits';
  import { words } from './text';

  interface Props {
    chart: Chart;
    selected: Selection | undefined;
    select: (selection: Selection | undefined) => void;
    script: Snippet;
    /** A new character stands on the square that was last touched. */
    cursor: Place;
    canAdd: boolean;
  }

  const { chart, selected, select, script, cursor, canAdd }: Props = $props();
  const session = useSession<Chart>();

  const home = $derived((squareAt(chart, cursor) ?? chart.squares[0])?.at);

  function add(at: Place) {
    let id = '';
    session.edit((it) => (id = addCharacter(it, at)));
    select({ kind: 'character', id });
  }

  function setId(nth: number, id: string) {
    session.edit((it) => setCharacterId(it, nth, id), `characters.${nth}.id`);
    select({ kind: 'character', id });
  }

  function place(nth: number, square: number) {
    session.edit(({ characters, squares }) => {
      if (characters?.[nth] && squares[square]) characters[nth].at = squares[square].at;
    }, `characters.${nth}.at`);
  }
</script>

<ul class="field" aria-label={words.tabs.characters}>
  {#each chart.characters ?? [] as character, nth (nth)}
    {const { id } = $derived(character)}
    {const path = $derived(`characters.${nth}`)}
    {const isOpen = $derived(selected?.kind === 'character' && selected.id === id)}
    <Fold {path} {isOpen} ontoggle={() => select(isOpen ? undefined : { kind: 'character', id })}>
      {#snippet head()}
        <bdi class="grow">{shownName(character)}</bdi>
        <code class="hint">{id}</code>
      {/snippet}
      <Remarks remarks={canAdd ? session.at(path) : session.at(path, `${path}.id`)} />
      <NameField
        label={words.characterName}
        prefix="{path}."
        find={(it: Chart) => it.characters?.[nth]}
      />
      {#if canAdd}
        <TextField
          label={words.characterId}
          path="{path}.id"
          isId
          value={id}
          oninput={(typed) => setId(nth, typed)}
        />
      {/if}
      <SelectField
        label={words.standsOn}
        path="{path}.at"
        options={chart.squares.map((it, square) => [square, nameOf(chart, it)])}
        value={chart.squares.findIndex(({ at }) => isSame(at, character.at))}
        onpick={(square) => place(nth, square)}
      />
      <button
        class="button small danger"
        onclick={() => session.edit((it) => removeCharacter(it, nth))}
      >
        {words.removeCharacter}
      </button>
      <!-- While two have one id, the selection is the first. -->
      {#if chart.characters?.find((it) => it.id === id) === character}{@render script()}{/if}
    </Fold>
  {/each}
</ul>
{#if canAdd}
  <button class="button" disabled={!home} onclick={() => home && add(home)}>
    {words.addCharacter}
  </button>
{/if}

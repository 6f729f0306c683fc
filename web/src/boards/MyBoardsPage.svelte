<!-- @component The player's drafts and saved boards, and the ways to begin another. -->
<script lang="ts">
  import { editorPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { hasEditor } from '../editor/registry';
  import type { SavedBoard } from '../generated/protocol';
  import { gameName } from '../home/shipped';
  import { api } from '../net/api';
  import { isRefusal } from '../net/refusal';
  import { translatedName } from '../text/language';
  import { Attempt } from '../ui/attempt.svelte';
  import Column from '../ui/Column.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Link from '../ui/Link.svelte';
  import Page from '../ui/Page.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { draftPath, savedPath } from './addresses';
  import { boardsApi } from './api';
  import { allDrafts, dropDraft } from './drafts';
  import ImportButton from './ImportButton.svelte';
  import Starts from './Starts.svelte';
  import { moment, words } from './text';

  interface Row {
    name: string;
    game: string;
    at: number;
    /** Where its name leads, and where it is edited. */
    path: string;
    editor?: string;
    warning: string;
    remove: () => void;
  }

  const attempt = new Attempt();
  const listed = new Reading(() => api.games);
  const saved = new Reading(() => {
    const token = guest.player?.token;
    return async () => (token ? (await guest.using(token, api.myBoards)).boards : []);
  });

  let drafts = $state.raw(allDrafts());
  let doomed = $state.raw<Row>();

  const games = $derived(listed.value?.games.filter(({ id }) => hasEditor(id)) ?? []);
  const draftRows = $derived(
    drafts.map(({ id, game, name, changedAt }): Row => ({
      name: name || words.unnamed,
      game,
      at: changedAt,
      path: draftPath(game, id),
      warning: words.deleteDraft,
      remove() {
        dropDraft(id);
        drafts = allDrafts();
      },
    })),
  );

  const rowOf = (board: SavedBoard): Row => ({
    name: translatedName(board),
    game: board.game,
    at: board.saved_at,
    path: savedPath(board.game, board.id),
    editor: editorPath(board.game, board.id),
    warning: words.deleteSaved,
    remove: () => attempt.run(() => remove(board)),
  });

  async function remove({ game, id }: SavedBoard) {
    await guest
      .signed((token) => boardsApi.delete(token, game, id))
      .catch((error) => isRefusal(error, 'not_found') || Promise.reject(error));
    saved.value = saved.value?.filter((it) => it.id !== id);
  }
</script>

<svelte:window onstorage={() => (drafts = allDrafts())} />

{#snippet list(rows: Row[], label: string)}
  <ul class="stack" aria-label={label}>
    {#each rows as row (row.path)}
      {const game = $derived(games.find(({ id }) => id === row.game))}
      <li class="row">
        <div class="grow">
          <Link to={row.path}><b><bdi>{row.name}</bdi></b></Link>
          <p class="hint">{game ? gameName(game) : row.game} · {moment(row.at)}</p>
        </div>
        <Link
          to={row.editor ?? row.path}
          class="button small"
          aria-label={words.editNamed(row.name)}
        >
          {words.edit}
        </Link>
        <button
          class="button small danger"
          aria-label={words.deleteNamed(row.name)}
          onclick={() => (doomed = row)}
        >
          {words.delete}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<Page title={words.mine}>
  <Column>
    <section class="card stack">
      <h1>{words.mine}</h1>
      {#if !saved.value}
        <Pending of={saved} />
      {:else if saved.value.length}
        {@render list(saved.value.map(rowOf), words.mine)}
      {:else}
        <p class="hint">{words.none}</p>
      {/if}
      {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
      {#if drafts.length}
        <div>
          <h2>{words.drafts}</h2>
          <p class="hint">{words.aboutDrafts}</p>
        </div>
        {@render list(draftRows, words.drafts)}
      {/if}
    </section>
    <section class="card stack">
      <h2>{words.startFrom}</h2>
      {#each games as game (game.id)}
        <h3>{gameName(game)}</h3>
        <Starts {game} />
      {:else}
        {#if !listed.value}<Pending of={listed} />{/if}
      {/each}
      <h3>{words.file}</h3>
      <ImportButton />
    </section>
  </Column>
</Page>

{#if doomed}
  <Confirm
    title={words.deleteNamed(doomed.name)}
    body={doomed.warning}
    yes={words.delete}
    no={words.keep}
    onconfirm={doomed.remove}
    onclose={() => (doomed = undefined)}
  />
{/if}

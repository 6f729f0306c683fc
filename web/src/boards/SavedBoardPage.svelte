<!-- @component Where a saved board's link leads. -->
<script lang="ts">
  import { editorPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import BoardPreview from '../home/BoardPreview.svelte';
  import { gameName } from '../home/shipped';
  import { words as home } from '../home/text';
  import { api } from '../net/api';
  import { isRefusal } from '../net/refusal';
  import { translatedName } from '../text/language';
  import Column from '../ui/Column.svelte';
  import Link from '../ui/Link.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { savedId } from './addresses';
  import { boardsApi } from './api';
  import { download } from './files';
  import PlayChoices from './PlayChoices.svelte';
  import { words } from './text';

  const { game, key }: { game: string; key: string } = $props();

  const read = new Reading(
    () => () => Promise.all([api.game(game), boardsApi.source(game, savedId(key))]),
  );
  const mine = new Reading(() => {
    const token = guest.player?.token;
    return token ? () => guest.using(token, api.myBoards) : undefined;
  });

  const name = $derived(read.value && translatedName(read.value[1].board));
</script>

<Page title={name ?? words.board}>
  {#if isRefusal(read.error, 'not_found')}
    <Message {...words.gone} />
  {:else}
    <Column>
      {#if read.value && name}
        {const [info, { board, source }] = $derived(read.value)}
        <section class="card stack">
          <div>
            <h1><bdi>{name}</bdi></h1>
            <p class="hint">{words.madeFor(gameName(info))}</p>
          </div>
          <BoardPreview {game} {board} label={home.setUp.preview(name)} />
          <PlayChoices game={info} {board} />
          <div class="actions">
            <Link to={editorPath(game, board.id)} class="button">
              {mine.value?.boards.some(({ id }) => id === board.id) ? words.edit : words.editCopy}
            </Link>
            <button class="button" onclick={() => download(name, source)}>{words.export}</button>
          </div>
        </section>
      {:else}
        <Pending of={read} />
      {/if}
    </Column>
  {/if}
</Page>

<!-- @component A game's boards, with a picture of the chosen one. One board alone is no choice. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { hasEditor } from '../editor/registry';
  import type { BoardInfo } from '../generated/protocol';
  import { api } from '../net/api';
  import { Reading } from '../ui/reading.svelte';
  import BoardPreview from './BoardPreview.svelte';
  import { boardAmong, boardWords } from './boards';
  import { words } from './text';

  interface Props {
    /** It may not change: another game needs another picker. */
    game: string;
    /** Boards to offer after the server's and the player's own. */
    made?: BoardInfo[];
    /** Undefined stands for the default. */
    board: BoardInfo | undefined;
  }

  const REFRESH_MS = 4000;

  let { game: given, made = [], board = $bindable() }: Props = $props();
  /** It stays the same when the parent is given a fresh list of games. */
  const game = $derived(given);
  const id = $props.id();

  let listed = $state.raw<BoardInfo[]>([]);

  const saved = new Reading(() => {
    const token = guest.player?.token;
    return token && hasEditor(game) ? () => guest.using(token, api.myBoards) : undefined;
  });

  const own = $derived(saved.value?.boards.filter((it) => it.game === game) ?? []);
  const offered = $derived([
    ...listed,
    ...own,
    ...made.filter((it) => own.every(({ id }) => id !== it.id)),
  ]);
  // A choice that has left the list stays, so that no match starts on another board unasked.
  const boards = $derived(
    board && !offered.some((it) => it.id === board?.id) ? [...offered, board] : offered,
  );
  const shown = $derived(boards.find((it) => it.id === board?.id) ?? boards[0]);

  $effect(() => {
    async function refresh() {
      const reply = await api.boards(game).catch(() => undefined);
      if (reply) listed = reply.boards;
      if (reply?.boards.length === 0) clearInterval(timer);
    }
    const timer = setInterval(() => document.hidden || void refresh(), REFRESH_MS);
    void refresh();
    return () => clearInterval(timer);
  });
</script>

{#if shown && listed.length && boards.length > 1}
  <div class="field">
    <label class="label" for={id}>{words.setUp.board}</label>
    <select
      {id}
      bind:value={() => shown.id, (picked) => (board = boards.find((it) => it.id === picked))}
    >
      {#each boards as each (each.id)}
        <option value={each.id}>{boardAmong(each, boards)}</option>
      {/each}
    </select>
    <BoardPreview {game} board={shown} label={words.setUp.preview(boardWords(shown))} />
  </div>
{/if}

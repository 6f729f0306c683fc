<!-- @component What a new board of a game can begin as. -->
<script lang="ts">
  import { editorPath } from '../app/address';
  import { router } from '../app/router.svelte';
  import type { GameInfo } from '../generated/protocol';
  import { boardAmong } from '../home/boards';
  import { api } from '../net/api';
  import SeedMaker from '../seeded/SeedMaker.svelte';
  import Link from '../ui/Link.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { words } from './text';
  import { BLANKS } from './work.svelte';

  const { game }: { game: GameInfo } = $props();

  const listed = new Reading(() => () => api.boards(game.id));
  let busy = $state(false);
</script>

{#if listed.value}
  {const { boards } = $derived(listed.value)}
  <div class="actions">
    {#each boards as board (board.id)}
      <Link to={editorPath(game.id, board.id)} class="button">{boardAmong(board, boards)}</Link>
    {/each}
    {#if BLANKS[game.id]}
      <Link to="{editorPath(game.id)}?blank=yes" class="button">{words.blank}</Link>
    {/if}
  </div>
  {#if game.generator}
    <SeedMaker
      game={game.id}
      made={[]}
      chosen={undefined}
      bind:busy
      onmade={({ id }) => router.go(editorPath(game.id, id))}
    />
  {/if}
{:else}
  <Pending of={listed} />
{/if}

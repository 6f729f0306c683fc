<!-- @component The ways to play a saved board at once, and its link. -->
<script lang="ts">
  import { root } from '../app/address';
  import { router } from '../app/router.svelte';
  import type { BoardInfo, GameInfo } from '../generated/protocol';
  import { firstChoices, MatchForm, preselect } from '../home/form.svelte';
  import type { Company } from '../home/setup';
  import { Starter } from '../home/starter.svelte';
  import { api } from '../net/api';
  import { invitationRoot } from '../room/invitation';
  import { words as room } from '../room/text';
  import CopyField from '../ui/CopyField.svelte';
  import NameField from '../ui/NameField.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { savedPath } from './addresses';
  import { words } from './text';

  const { game, board }: { game: GameInfo; board: BoardInfo } = $props();
  const starter = new Starter();
  const server = new Reading(() => api.server);

  const site = $derived(
    server.value ? invitationRoot(server.value, root) : { url: root.href, shared: true },
  );

  function play(company: Company) {
    const form = new MatchForm(() => [game], { ...firstChoices([game]), company });
    form.board = board;
    void starter.start(form.request, api.newMatch);
  }

  function choose() {
    preselect(game.id, board);
    router.go('');
  }
</script>

<NameField always />
<div class="actions">
  <button class="button main" aria-disabled={starter.busy} onclick={() => play('friends')}>
    {words.withFriends}
  </button>
  <button class="button" aria-disabled={starter.busy} onclick={() => play('bots')}>
    {words.withBots}
  </button>
  <button class="button" onclick={choose}>{words.moreChoices}</button>
</div>
{#if starter.problem}<p class="problem" role="alert">{starter.problem}</p>{/if}
<div class="field">
  <CopyField label={words.link} value={site.url + savedPath(game.id, board.id)} />
  {#if site.shared}
    <p class="hint">{words.aboutLink}</p>
  {:else}
    <p class="hint">{room.onlyHere} <code>--listen 0.0.0.0:{root.port || 8080}</code></p>
  {/if}
</div>

<style>
  code {
    display: block;
  }
</style>

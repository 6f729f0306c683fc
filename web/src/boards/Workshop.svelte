<!-- @component The editor, with what a player's page adds to it: drafts, files and saving. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { BOARDS_PATH } from '../app/address';
  import BoardEditor from '../editor/BoardEditor.svelte';
  import GlyphButton from '../editor/GlyphButton.svelte';
  import type { SavedBoard } from '../generated/protocol';
  import { isRefusal } from '../net/refusal';
  import { Attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Link from '../ui/Link.svelte';
  import { draftPath } from './addresses';
  import { serviceFor } from './api';
  import { allDrafts, storageKey } from './drafts';
  import { download } from './files';
  import ImportButton from './ImportButton.svelte';
  import PlayChoices from './PlayChoices.svelte';
  import Starts from './Starts.svelte';
  import { moment, words } from './text';
  import type { Rival, Work } from './work.svelte';

  const { work }: { work: Work } = $props();
  const { game, draft, from } = untrack(() => work);
  const attempt = new Attempt();
  const others = draft ? [] : allDrafts().filter((it) => it.game === game.id);
  const earlier = others.find((it) => it.from === from) ?? others[0];

  let showsMenu = $state(false);
  let saved = $state.raw<SavedBoard>();
  let rival = $state.raw<Rival>();

  function save(isSound: boolean, asCopy = false, over?: Rival) {
    [showsMenu, rival] = [false, undefined];
    if (!isSound) return;
    void attempt.run(async () => {
      try {
        saved = await work.save(asCopy, over);
      } catch (error) {
        if (!isRefusal(error, 'board_changed')) throw error;
        const { source_sha256, saved_at } = error.reason.params ?? {};
        rival = { source_sha256: String(source_sha256), saved_at: Number(saved_at) };
      }
    });
  }
</script>

<svelte:window
  onstorage={({ key }) => work.draft && key === storageKey(work.draft) && work.reread()}
  onbeforeunload={(leaving) => work.isAtRisk && leaving.preventDefault()}
/>

<div class="workshop">
  <h1 class="unseen">{words.editor}</h1>
  {#if earlier}
    <p class="callout">
      {words.earlier}
      <Link to={draftPath(game.id, earlier.id)}><bdi>{earlier.name || words.unnamed}</bdi></Link>
    </p>
  {/if}
  {#if work.isAtRisk}<p class="callout" role="alert">{words.atRisk}</p>{/if}
  <BoardEditor
    game={game.id}
    source={work.source}
    service={serviceFor(game.id)}
    mostSeats={game.max_seats}
    onchange={(source, name) => work.change(source, name)}
  >
    {#snippet actions({ name, vet })}
      <GlyphButton name="more" label={words.menu} onclick={() => (showsMenu = true)} />
      <button class="button main save" aria-disabled={attempt.busy} onclick={() => save(vet())}>
        {words.saveAndPlay}
      </button>
      {#if showsMenu}
        <Dialog title={words.menu} onclose={() => (showsMenu = false)}>
          <div class="actions">
            <button class="button" onclick={() => download(name, work.source)}>
              {words.export}
            </button>
            <ImportButton game={game.id} />
            {#if work.isOwn}
              <button class="button" onclick={() => save(vet(), true)}>{words.saveCopy}</button>
            {/if}
            <Link to={BOARDS_PATH} class="button">{words.mine}</Link>
          </div>
          <h3>{words.startFrom}</h3>
          {#if work.draft && !work.isAtRisk}<p class="hint">{words.draftKept}</p>{/if}
          <Starts {game} />
        </Dialog>
      {/if}
    {/snippet}
  </BoardEditor>
</div>

{#if saved}
  <Dialog title={words.saved} onclose={() => (saved = undefined)}>
    <PlayChoices {game} board={saved} />
  </Dialog>
{:else if rival}
  <Dialog title={words.notSaved} onclose={() => (rival = undefined)}>
    <p role="alert">{words.savedSince(moment(rival.saved_at))}</p>
    <div class="actions">
      <button class="button main" onclick={() => save(true, true)}>{words.saveCopy}</button>
      <button class="button danger" onclick={() => save(true, false, rival)}>
        {words.replaceAnyway}
      </button>
    </div>
  </Dialog>
{:else if attempt.problem}
  <Dialog title={words.notSaved} onclose={() => (attempt.problem = null)}>
    <p class="problem" role="alert">{attempt.problem}</p>
    <Link to={BOARDS_PATH} class="button">{words.mine}</Link>
  </Dialog>
{/if}

<style>
  .workshop {
    --editor-height: calc(100dvh - var(--bar));
    max-width: 86rem;
    margin: 0 auto;
    padding: 0 clamp(0.4rem, 1.5vw, 1rem) 1rem;
  }

  .callout {
    padding-block: 0.3rem;
    font-size: 0.875rem;
  }

  .save {
    min-height: 2.5rem;
    padding-inline: 0.6rem;
    font-size: clamp(0.8125rem, 3.8vw, 1rem);
  }
</style>

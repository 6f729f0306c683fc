<!-- @component The match's side of the top bar, and the dialogs that it opens. -->
<script lang="ts">
  import { editorPath } from '../app/address';
  import { hasEditor } from '../editor/registry';
  import { boardWords } from '../home/boards';
  import Invitation from '../room/Invitation.svelte';
  import Talk from '../talk/Talk.svelte';
  import { text as talk } from '../talk/text';
  import { text } from '../text';
  import { rulesOf } from '../text/game';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Link from '../ui/Link.svelte';
  import Prose from '../ui/Prose.svelte';
  import { sound } from '../ui/sound.svelte';
  import type { LiveMatch } from './live.svelte';
  import Notifications from './Notifications.svelte';
  import type { Pause } from './pause.svelte';
  import { Takeback } from './takeback.svelte';
  import Tool from './Tool.svelte';

  const { match, pause, name }: { match: LiveMatch; pause: Pause; name: string } = $props();
  const words = text.tools;

  let open = $state<'chat' | 'help' | 'more' | null>(null);
  const onclose = () => (open = null);

  /** Fixed when asked, since the screen may pass to another seat meanwhile. */
  let leaver = $state<number | null>(null);

  const playing = $derived(match.status === 'playing');
  const canPause = $derived(!match.paused && !pause.agreed);
  const canResign = $derived(playing && match.holder !== null && !match.seats[match.holder]?.out);
  const takeback = $derived(new Takeback(match));
  const prose = $derived(rulesOf(match.info));
  const unread = $derived(match.chat.unread);
  /** The id of the board as this match has it, if the editor can copy that. Scripts are its `objects`. */
  const copyable = $derived.by(() => {
    const { game, board, source_sha256: hash } = match.summary;
    if (!hasEditor(game) || (match.board as { objects?: unknown[] } | null)?.objects?.length)
      return;
    return hash ? `sha256:${hash}` : board?.id;
  });

  function takeBack() {
    onclose();
    void takeback.want(true);
  }

  function askForPause() {
    onclose();
    void pause.want(true);
  }

  function askToResign() {
    onclose();
    leaver = match.holder;
  }
</script>

<div role="group" aria-label={words.label}>
  {#if takeback.candidate !== undefined}
    <span class="roomy"><Tool icon="undo" label={text.takeback.ask} onclick={takeBack} /></span>
  {/if}
  <Tool
    icon="chat"
    label={talk.title}
    aria-label={talk.open(unread)}
    badge={unread}
    onclick={() => (open = 'chat')}
  />
  {#if match.game.Help || prose}<Tool
      icon="book"
      label={words.rules}
      onclick={() => (open = 'help')}
    />{/if}
  <span class="roomy">
    <Tool
      icon={sound.muted ? 'silence' : 'sound'}
      label={words.sound}
      aria-pressed={!sound.muted}
      onclick={() => (sound.muted = !sound.muted)}
    />
  </span>
  {#if pause.hasSay}
    <span class="roomy">
      <Tool icon="pause" label={text.pause.ask} disabled={!canPause} onclick={askForPause} />
    </span>
  {/if}
  {#if canResign}
    <span class="roomy"><Tool icon="flag" label={text.match.resign} onclick={askToResign} /></span>
  {/if}
  <Tool icon="more" label={words.more} onclick={() => (open = 'more')} />
</div>

{#if open === 'chat'}
  <Dialog title={talk.title} {onclose}><Talk {match} bare /></Dialog>
{:else if open === 'help' && match.game.Help}
  <Dialog title={words.rulesOf(name)} {onclose}><match.game.Help board={match.board} /></Dialog>
{:else if open === 'help' && prose}
  <Dialog title={words.rulesOf(name)} {onclose}><Prose {prose} /></Dialog>
{:else if open === 'more'}
  <Dialog title={words.moreTitle} {onclose}>
    {#if playing && match.holder !== null}
      <div class="actions">
        <button class="button" disabled={takeback.candidate === undefined} onclick={takeBack}>
          {text.takeback.ask}
        </button>
        <button class="button" disabled={!pause.hasSay || !canPause} onclick={askForPause}>
          {text.pause.ask}
        </button>
        <button class="button danger" disabled={!canResign} onclick={askToResign}>
          {text.match.resign}
        </button>
      </div>
    {/if}
    {#if match.summary.board}
      <div class="row">
        <p class="grow"><bdi>{boardWords(match.summary.board)}</bdi></p>
        {#if copyable}
          <Link to={editorPath(match.summary.game, copyable)} class="button small">
            {words.editCopy}
          </Link>
        {/if}
      </div>
    {/if}
    {#if match.summary.played_on_from != null}<p class="hint">
        {text.match.playedOn(match.summary.played_on_from)}
      </p>{:else if match.summary.practice}<p class="hint">{text.match.practice}</p>{/if}
    {#if match.summary.rated}<p class="hint">{text.match.rated}</p>{/if}
    <label class="row">
      <input type="checkbox" bind:checked={() => !sound.muted, (on) => (sound.muted = !on)} />
      {words.playSounds}
    </label>
    <Notifications {match} />
    {#if match.status !== 'waiting'}
      <h3>{words.share}</h3>
      <p class="hint">{words.shareHint}</p>
      <Invitation id={match.summary.id} />
    {/if}
  </Dialog>
{/if}

{#if leaver !== null}
  <Confirm
    title={text.match.resignTitle(match.name(leaver))}
    body={text.match.resignBody}
    yes={text.match.resign}
    no={text.match.keepPlaying}
    onconfirm={() => leaver !== null && match.resign(leaver)}
    onclose={() => (leaver = null)}
  />
{/if}

<style>
  [role='group'] {
    display: flex;
  }

  /* The last dialog has the same controls. */
  @media (width < 44rem) {
    .roomy {
      display: none;
    }
  }
</style>

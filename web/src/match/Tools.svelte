<!-- @component The match's side of the top bar, and the dialogs that it opens. -->
<script lang="ts">
  import Invitation from '../room/Invitation.svelte';
  import Talk from '../talk/Talk.svelte';
  import { text as talk } from '../talk/text';
  import { text } from '../text';
  import { rulesOf } from '../text/game';
  import Dialog from '../ui/Dialog.svelte';
  import Prose from '../ui/Prose.svelte';
  import { sound } from '../ui/sound.svelte';
  import type { LiveMatch } from './live.svelte';
  import Notifications from './Notifications.svelte';
  import type { Pause } from './pause.svelte';
  import Resign from './Resign.svelte';
  import { Takeback } from './takeback.svelte';
  import Tool from './Tool.svelte';

  const { match, pause, name }: { match: LiveMatch; pause: Pause; name: string } = $props();
  const words = text.tools;

  let open = $state<'chat' | 'help' | 'more' | null>(null);
  const onclose = () => (open = null);

  const playing = $derived(match.status === 'playing');
  const takeback = $derived(new Takeback(match));
  const prose = $derived(rulesOf(match.info));
  const unread = $derived(match.chat.unread);

  function takeBack() {
    onclose();
    void takeback.want(true);
  }
</script>

{#if playing && match.frame && match.seat === null}<span class="hint">
    {text.match.watching}
  </span>{/if}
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
    <Tool
      icon="pause"
      label={text.pause.ask}
      disabled={match.paused || pause.agreed}
      onclick={() => pause.want(true)}
    />
  {/if}
  {#if playing && match.seat !== null}<Resign {match} seat={match.seat} />{/if}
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
    {#if takeback.candidate !== undefined}
      <button class="button" onclick={takeBack}>{text.takeback.ask}</button>
    {/if}
    <label class="row">
      <input type="checkbox" bind:checked={() => !sound.muted, (on) => (sound.muted = !on)} />
      {words.playSounds}
    </label>
    <Notifications />
    {#if match.status !== 'waiting'}
      <h3>{words.share}</h3>
      <p class="hint">{words.shareHint}</p>
      <Invitation id={match.summary.id} />
    {/if}
  </Dialog>
{/if}

<style>
  div {
    display: flex;
  }

  span {
    white-space: nowrap;
  }

  /* The last dialog has the same controls. */
  @media (width < 36rem) {
    .roomy {
      display: none;
    }
  }
</style>

<!-- @component The match's side of the top bar, and the dialogs that it opens. -->
<script lang="ts">
  import Invitation from '../room/Invitation.svelte';
  import Talk from '../talk/Talk.svelte';
  import { text as talk } from '../talk/text';
  import { text } from '../text';
  import Dialog from '../ui/Dialog.svelte';
  import { sound } from '../ui/sound.svelte';
  import type { LiveMatch } from './live.svelte';
  import Notifications from './Notifications.svelte';
  import type { Pause } from './pause.svelte';
  import Resign from './Resign.svelte';
  import Tool from './Tool.svelte';

  const { match, pause, name }: { match: LiveMatch; pause: Pause; name: string } = $props();
  const words = text.tools;

  let open = $state<'chat' | 'help' | 'more' | null>(null);
  const onclose = () => (open = null);

  const playing = $derived(match.status === 'playing');
  const unread = $derived(match.chat.unread);
</script>

{#if playing && match.frame && match.seat === null}<span class="hint">
    {text.match.watching}
  </span>{/if}
<div role="group" aria-label={words.label}>
  <Tool
    icon="chat"
    label={talk.title}
    aria-label={talk.open(unread)}
    badge={unread}
    onclick={() => (open = 'chat')}
  />
  {#if match.game.Help}<Tool icon="book" label={words.rules} onclick={() => (open = 'help')} />{/if}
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
{:else if open === 'more'}
  <Dialog title={words.moreTitle} {onclose}>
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

  /* The last dialog has the same switch. */
  @media (width < 36rem) {
    .roomy {
      display: none;
    }
  }
</style>

<!-- @component A match's chat. It fills a parent that has a height, and else grows up to `--talk-height`. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { LiveMatch } from '../match/live.svelte';
  import Composer from './Composer.svelte';
  import Lines from './Lines.svelte';
  import Mutes from './Mutes.svelte';
  import { text } from './text';

  interface Props {
    match: LiveMatch;
    /** Inside a dialog, which has its own frame and title. */
    bare?: boolean;
  }

  const { match, bare = false }: Props = $props();
  const { chat } = $derived(match);

  let choosingMutes = $state(false);

  const spectators = $derived(match.room?.spectators ?? 0);
  const muted = $derived(chat.lines.length - chat.shown.length);
  const heldBack = $derived(!match.over && !match.seatsOf(guest.player?.id).length);
</script>

<section class={{ card: !bare, bare }} aria-label={bare ? undefined : text.title}>
  <header class="row">
    {#if !bare}<h2>{text.title}</h2>{/if}
    {#if chat.unread}<span class="unread">{text.unread(chat.unread)}</span>{/if}
    <span class="hint grow">{spectators ? text.watching(spectators) : ''}</span>
    <button
      class="hint"
      aria-expanded={choosingMutes}
      onclick={() => (choosingMutes = !choosingMutes)}
    >
      {text.mute}
    </button>
  </header>
  {#if choosingMutes}<Mutes {chat} />{/if}
  <Lines {match} />
  {#if muted}<p class="hint">{text.hidden(muted)}</p>{/if}
  <Composer {chat} />
  {#if heldBack}<p class="hint">{text.heldBack}</p>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    max-height: 100%;
    overflow-y: auto;
    text-align: start;
  }

  .card {
    padding: 0.75rem;
  }

  .bare {
    --talk-height: 45dvh;
    overflow: visible;
  }

  h2 {
    font-size: 1rem;
  }

  button {
    margin: -0.4rem;
    padding: 0.4rem;
    border-radius: 0.5rem;
  }

  button:hover,
  [aria-expanded='true'] {
    background: var(--well);
    color: var(--ink);
  }

  .unread {
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--main);
    color: var(--on-main);
    font-size: 0.75rem;
    font-weight: 600;
  }

  p {
    font-size: 0.8rem;
  }
</style>

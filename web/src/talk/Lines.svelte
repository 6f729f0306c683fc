<!-- @component What was said. Lines count as read while their end is in sight. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveMatch } from '../match/live.svelte';
  import { language } from '../text/language';
  import Token from '../ui/Token.svelte';
  import { isMine } from './chat.svelte';
  import { text } from './text';

  const { match }: { match: LiveMatch } = $props();
  const { chat } = $derived(match);

  const PAGE = 100;
  /** How near the end, in pixels, still counts as being there. */
  const SLACK = 24;
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

  let newest: number | undefined;
  let count = $state(PAGE);
  let height = $state(0);
  let atEnd = $state(true);
  let inSight = $state(false);
  let visibilityState = $state<Document['visibilityState']>();

  const lines = $derived(chat.shown.slice(-count));

  function observe(box: HTMLElement) {
    const observer = new IntersectionObserver(
      (changes) => (inSight = (changes.at(-1)?.intersectionRatio ?? 0) >= 0.8),
      { threshold: 0.8 },
    );
    observer.observe(box);
    return () => observer.disconnect();
  }

  /** Keeps to the newest line, unless the reader has scrolled back and somebody else spoke. */
  function keepUp(box: HTMLElement) {
    void height;
    const last = lines.at(-1);
    const answered = last && last.id !== newest && isMine(last);
    newest = last?.id;
    if (answered || untrack(() => atEnd)) box.scrollTop = box.scrollHeight;
  }

  $effect(() => {
    if (chat.unread && inSight && atEnd && visibilityState === 'visible') chat.markRead();
  });
</script>

<svelte:document bind:visibilityState />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div
  role="group"
  aria-label={text.lines}
  tabindex="0"
  bind:clientHeight={height}
  onscroll={({ currentTarget: box }) =>
    (atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < SLACK)}
  {@attach observe}
  {@attach keepUp}
>
  {#if chat.shown.length > count}
    <button class="button small" onclick={() => (count += PAGE)}>{text.earlier}</button>
  {/if}
  <ol>
    {#each lines as line (line.id)}
      {const seat = $derived(line.spectator ? undefined : match.seatsOf(line.player)[0])}
      <li title={when.format(line.at)}>
        <span>
          {#if seat !== undefined}<Token {seat} />{/if}
        </span>
        <p>
          <b><bdi>{line.name}</bdi></b>
          {#if line.spectator}<span class="tag">{text.spectator}</span>{/if}
          <bdi>{line.text}</bdi>
        </p>
      </li>
    {/each}
  </ol>
  {#if !chat.lines.length}<p class="hint">{text.empty}</p>{/if}
</div>

<style>
  div {
    flex: 1 1 auto;
    min-height: 1.6rem;
    max-height: var(--talk-height, 11rem);
    overflow-y: auto;
  }

  li {
    --token: 1.15rem;
    display: grid;
    grid-template-columns: 1.55rem minmax(0, 1fr);
    padding: 0.17rem 0;
    /* Stacked accents must not spill over other people's lines. */
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  b {
    margin-right: 0.15rem;
  }

  .tag {
    margin-right: 0.15rem;
    padding: 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    color: var(--soft);
    font-size: 0.75rem;
  }
</style>

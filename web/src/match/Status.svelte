<!-- @component Whose turn it is, and the clock that matters most to the person at this screen. -->
<script lang="ts">
  import { text } from '../text';
  import Clock from './Clock.svelte';
  import type { LiveMatch } from './live.svelte';

  /** `due` is the seat at this screen that the match is waiting for. */
  const { match, due, shared }: { match: LiveMatch; due: number | null; shared: boolean } =
    $props();
  const words = text.match;

  const sentence = $derived.by(() => {
    if (match.result) return text.result.over;
    if (match.paused) return text.pause.title;
    if (due !== null) return shared ? words.turnOf(match.name(due)) : words.yourTurn;
    return words.waitingFor(match.waiting.map((seat) => match.name(seat)));
  });
  const timed = $derived(due ?? match.waiting.find((seat) => match.deadline(seat)));
  const deadline = $derived(timed === undefined ? null : match.deadline(timed));
  const kind = $derived.by(() => {
    if (match.holder === null) return words.watching;
    if (match.summary.played_on_from != null)
      return words.playedOnTag(match.summary.played_on_from);
    if (match.summary.practice) return words.practiceTag;
    return match.summary.rated ? words.ratedTag : null;
  });
</script>

<p class={['row', { due: due !== null }]} data-part="status">
  <span class="words">
    <bdi class={{ clip: kind }}>{sentence}</bdi>
    {#if kind}<small class="clip">{kind}</small>{/if}
  </span>
  {#if deadline}<Clock {deadline} />{/if}
</p>

<style>
  p {
    gap: 0.3rem;
    width: fit-content;
    min-width: 0;
    max-width: 100%;
    height: 2.1rem;
    padding: 0 0.45rem;
    border-radius: 0.6rem;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.1;
  }

  .due {
    background: var(--accent);
    color: var(--card);
  }

  .words {
    display: grid;
    min-width: 0;
  }

  bdi:not(.clip) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @media (width < 23rem) {
    p {
      padding: 0 0.3rem;
      font-size: 0.75rem;
    }
  }

  small {
    font-size: 0.6875rem;
    font-weight: 400;
  }
</style>

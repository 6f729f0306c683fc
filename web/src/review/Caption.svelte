<!-- @component All that happened in the move on show. -->
<script lang="ts">
  import type { GameView } from '../games/table';
  import { linesOf } from '../shell/lines';
  import { text } from '../text';
  import type { Replay } from './replay.svelte';

  interface Props {
    replay: Replay;
    game: GameView;
    /** Opens the log, where that is not in view. */
    onlog?: () => void;
  }

  const { replay, game, onlog }: Props = $props();

  const words = $derived.by(() => {
    const { events, frame } = replay;
    if (!frame) return [];
    const from = events.length - frame.events.length;
    return linesOf(replay, game, events, { from, to: Infinity }).map((line) => line.words);
  });
</script>

<div>
  {#if onlog}
    <button class="button small" aria-label={text.news.openLog} onclick={onlog}>
      {text.log.title}
    </button>
  {/if}
  <p data-part="caption" aria-live={replay.playing ? 'off' : 'polite'} aria-atomic="true">
    {words.join(' ')}
  </p>
</div>

<style>
  div {
    flex: none;
  }

  .button.small {
    float: right;
    min-height: 2rem;
    margin-left: 0.4rem;
  }

  p {
    font-size: clamp(0.8125rem, 0.7rem + 0.5vmin, 1rem);
    line-height: 1.25;
  }
</style>

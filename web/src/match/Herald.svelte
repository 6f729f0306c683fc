<!-- @component Tells what happens to those not looking: by screen reader, chime and notification. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { moveInWords } from '../shell/lines';
  import { text as talk } from '../talk/text';
  import { text } from '../text';
  import { play } from '../ui/sound.svelte';
  import { Digest } from './digest';
  import { LOW_MS } from './duration';
  import type { LiveMatch } from './live.svelte';
  import { notifier } from './notifier.svelte';

  interface Props {
    match: LiveMatch;
    name: string;
    /** The seat at this screen that the match is waiting for. */
    due: number | null;
  }

  const { match, name, due }: Props = $props();
  const words = text.herald;
  /** A longer wait overflows `setTimeout`, which then fires at once. */
  const LONGEST_TIMER_MS = 2 ** 31 - 1;

  let spoken = $state.raw<string[]>([]);
  const digest = new Digest((sentences) => (spoken = sentences), words.skipped);

  export const prompt = (action: string) => digest.turn(words.next(action));

  $effect(() => {
    const live = match;
    const { chat } = live;
    live.onNews = ({ events, moves = [] }) =>
      digest.add([
        ...moves.flatMap((move) => moveInWords(live, move) ?? []),
        ...events.flatMap((event) => live.game.describe?.(live, event)?.words ?? []),
      ]);
    chat.onNews = (lines) => {
      play('chat');
      digest.add(lines.map((line) => talk.said(line.name, line.text)));
    };
    return () => {
      live.onNews = chat.onNews = undefined;
      digest.stop();
    };
  });

  // What was said to one player must not stay in the page for the next.
  $effect.pre(() => {
    if (!match.covered) return;
    spoken = [];
    digest.forgetNews();
  });

  $effect(() => {
    const seat = due;
    if (seat === null) return digest.turn(null);
    return untrack(() => {
      const sentence = words.turnOf(match.name(seat));
      digest.turn(sentence);
      play('turn');
      const note = notifier.show(name, sentence, match.summary.id);
      return () => note?.close();
    });
  });

  const runsOut = $derived(due === null ? undefined : match.deadline(due)?.bank);
  $effect(() => {
    const wait = (runsOut ?? 0) - LOW_MS - Date.now();
    if (wait <= 0 || wait > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => {
      digest.turn(text.seat.lowTime);
      play('turn');
    }, wait);
    return () => clearTimeout(timer);
  });

  const finished = $derived(match.status === 'finished' && match.summary.status !== 'finished');
  $effect(() => {
    if (!finished) return;
    digest.add([words.over]);
    play('win');
  });
</script>

<!-- A new paragraph each time, so that the same words twice are spoken twice. -->
<div class="unseen" role="log" aria-label={words.label}>
  {#key spoken}<p>{spoken.join(' ')}</p>{/key}
</div>

<style>
  div {
    top: 0;
  }
</style>

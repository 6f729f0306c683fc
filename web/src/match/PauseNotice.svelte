<script lang="ts">
  import { text } from '../text';
  import { play } from '../ui/sound.svelte';
  import type { LiveMatch } from './live.svelte';
  import Notice from './Notice.svelte';
  import type { Pause } from './pause.svelte';

  const { match, pause }: { match: LiveMatch; pause: Pause } = $props();
  const words = text.pause;
  const CALLED_OFF_MS = 6000;

  const names = (seats: number[]) => seats.map((seat) => match.name(seat));
  const stage = $derived.by(() => {
    if (match.paused) return 'paused';
    if (pause.agreed) return 'agreed';
    return pause.askers.length ? 'asked' : null;
  });

  let before: typeof stage = null;
  let calledOff = $state(false);

  $effect(() => {
    const ended = before === 'agreed' && !stage;
    before = stage;
    calledOff = ended;
    if (stage === 'asked') play('chat');
    if (!ended) return;
    const timer = setTimeout(() => (calledOff = false), CALLED_OFF_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet answer(label: string, paused: boolean, main = false)}
  {#if pause.hasSay}
    <button class={['button small', { main }]} onclick={() => pause.want(paused)}>{label}</button>
  {/if}
{/snippet}

{#if stage === 'paused'}
  <Notice words={words.paused}>{@render answer(words.resume, false, true)}</Notice>
{:else if stage === 'agreed'}
  <Notice words={words.awaiting(names(pause.undecided))}>
    {@render answer(words.withdraw, false)}
  </Notice>
{:else if stage === 'asked'}
  <Notice words={words.asked(names(pause.askers))}>
    {@render answer(words.agree, true, true)}
    {@render answer(words.decline, false)}
  </Notice>
{:else if calledOff && !match.over}
  <Notice words={words.calledOff} />
{/if}

<!-- @component Why the match has stopped, and whatever else is wrong. -->
<script lang="ts">
  import type { Place, Stride } from '../../generated/studio';
  import { getBench } from '../context';
  import MistakeText from '../ui/MistakeText.svelte';
  import PlaceLink from '../ui/PlaceLink.svelte';
  import { moveInWords, moveName } from './words';

  const { onnew }: { onnew: () => void } = $props();
  const { match } = getBench();

  const STRIDES: [Stride, string, string][] = [
    ['continue', 'Continue', 'F8'],
    ['over', 'Step over', 'F10'],
    ['into', 'Step into', 'F11'],
    ['out', 'Step out', 'Shift+F11'],
    ['back', 'Step back', ''],
  ];

  const canMend = $derived(!Object.keys(match.rules?.sources ?? {}).length);
  const pause = $derived(match.branch?.pause);
  const stop = $derived(pause ? null : match.branch?.stop);
  const stopped = $derived(stop && match.moves[stop.at - 1]);
  const mistakes = $derived((!pause && match.position?.mistakes) || []);
  const changed = $derived(match.branch?.changed_from);
</script>

{#snippet locals(at: number, place: Place | null)}
  {#if place}
    <button class="button small" onclick={() => match.send({ type: 'enter', at, place })}>
      Stop at that line
    </button>
  {/if}
{/snippet}

<div class="notices">
  {#if match.mistake}
    <section class="wrong" role="alert">
      <b>The game does not load.</b>
      {#if match.rules}The last version that did is still in play.{/if}
      <MistakeText mistake={match.mistake} />
    </section>
  {/if}
  {#if pause}
    <section class="bar paused" aria-label="Paused">
      <p class="grow" role="status">
        <b>Paused in {moveName(pause.at)}</b> at <PlaceLink place={pause.place} />
        {#if pause.is_cut_short}(only its first million lines can be stepped through){/if}
      </p>
      {#each STRIDES as [stride, label, key] (stride)}
        <button
          class={['button small', { main: stride === 'continue' }]}
          title={key}
          disabled={stride === 'back' && pause.lines_run === 0}
          onclick={() => match.send({ type: 'step', stride })}
        >
          {label}
        </button>
      {/each}
    </section>
  {:else if match.branch?.is_stepping}
    <section class="bar paused">
      <p class="grow" role="status">The move is over. The next one will stop at its first line.</p>
      <button class="button small" onclick={() => match.send({ type: 'step', stride: 'continue' })}>
        Stop stepping
      </button>
    </section>
  {/if}
  {#if stop}
    <section class="wrong" role="alert">
      <div class="row">
        <p class="grow">
          {#if stop.is_error}
            <b>An error in {moveName(stop.at)}.</b>
            {#if canMend}Mend it and save, and the match goes on.{/if}
          {:else if stopped}
            <b>Move {stop.at} no longer fits:</b> <code>{moveInWords(match, stopped)}</code>. Change
            the rules again, or play another move from here.
          {:else}
            <b>The match no longer starts.</b>
          {/if}
        </p>
        {@render locals(stop.at, stop.mistake.place)}
        {#if !stop.is_error && !stopped}
          <button class="button small" onclick={onnew}>Start another</button>
        {/if}
      </div>
      <MistakeText mistake={stop.mistake} />
    </section>
  {/if}
  {#each mistakes as mistake, index (index)}
    <section class="wrong row" role="alert">
      <div class="grow"><MistakeText {mistake} /></div>
      {@render locals(match.at, mistake.place)}
    </section>
  {/each}
  {#if match.trouble}
    <section class="wrong row" role="alert">
      <div class="grow"><MistakeText mistake={match.trouble} /></div>
      <button class="button small" onclick={() => (match.trouble = null)}>Dismiss</button>
    </section>
  {/if}
  {#if changed && !pause}
    <p class="note" role="status">
      The same moves now lead to other positions, from
      <button class="link" onclick={() => match.go(changed)}>move {changed}</button> on.
    </p>
  {/if}
</div>

<style>
  .notices {
    flex: none;
    max-height: 45%;
    overflow-y: auto;
  }

  .wrong,
  .note {
    padding: 0.35rem 0.6rem;
    border-left: 3px solid var(--danger);
    background: var(--wrong);
  }

  .note {
    border-color: var(--accent);
    background: var(--waiting);
  }

  .paused {
    background: var(--notice);
  }

  .paused p {
    flex-basis: 12rem;
  }
</style>

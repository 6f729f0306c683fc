<!-- @component Moves through a replay, by buttons, a scrubber and keys pressed anywhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Replay } from './replay.svelte';
  import { text } from './text';

  /** `children` go at the end of the scrubber's row. */
  const { replay, children }: { replay: Replay; children?: Snippet } = $props();
  const words = text.transport;
  const hint = $props.id();

  const STEP_MS = 1000;
  const LEAP = 10;
  const SPEEDS = [1, 2, 4, 10];

  let speed = $state(1);

  const place = $derived(words.place(replay.at, replay.last));

  function go(seq: number) {
    replay.playing = false;
    replay.go(seq);
  }

  function toggle() {
    if (!replay.playing && replay.at === replay.last) replay.go(0);
    replay.playing = !replay.playing;
  }

  function onkeydown(press: KeyboardEvent) {
    const { key, target } = press;
    if (press.defaultPrevented || press.altKey || press.ctrlKey || press.metaKey) return;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (within('dialog, select, textarea, input:not([type=range])')) return;
    const stride = press.shiftKey ? LEAP : 1;
    if (key === 'ArrowLeft') go(replay.at - stride);
    else if (key === 'ArrowRight') go(replay.at + stride);
    else if (key === 'Home') go(0);
    else if (key === 'End') go(replay.last);
    else if (key === ' ' && !within('button, summary')) toggle();
    else return;
    press.preventDefault();
  }

  $effect(() => () => (replay.playing = false));

  $effect(() => {
    if (!replay.playing || !replay.frame) return;
    const { at, last } = replay;
    if (at === last) return void (replay.playing = false);
    const timer = setTimeout(() => replay.go(at + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

{#snippet control(label: string, path: string, onclick: () => void, main = false)}
  <button
    class={['button small', { main }]}
    aria-label={label}
    title={label}
    data-repeat={main ? undefined : ''}
    {onclick}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
  </button>
{/snippet}

<div class="transport" role="group" aria-label={words.label}>
  <div class="actions">
    {@render control(words.start, 'M4 4h3v16H4zM21 4v16L8 12z', () => go(0))}
    {@render control(words.back, 'M15 3l3 3-6 6 6 6-3 3-9-9z', () => go(replay.at - 1))}
    {@render control(
      replay.playing ? words.pause : words.play,
      replay.playing ? 'M5 4h5v16H5zM14 4h5v16h-5z' : 'M6 3l15 9-15 9z',
      toggle,
      true,
    )}
    {@render control(words.forward, 'M9 3 6 6l6 6-6 6 3 3 9-9z', () => go(replay.at + 1))}
    {@render control(words.end, 'M17 4h3v16h-3zM3 4v16l13-8z', () => go(replay.last))}
    <select aria-label={words.speed} bind:value={speed}>
      {#each SPEEDS as it (it)}<option value={it}>{it}×</option>{/each}
    </select>
  </div>
  <div class="row">
    <div class="place grow">
      <input
        type="range"
        max={replay.last}
        value={replay.at}
        aria-label={words.scrubber}
        aria-valuetext={place}
        aria-describedby={hint}
        title={words.keys}
        oninput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <b data-widest={words.place(replay.last, replay.last)}>{place}</b>
    </div>
    {@render children?.()}
    <p id={hint} hidden>{words.keys}</p>
  </div>
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 0 0.75rem;
  }

  .actions {
    flex-wrap: nowrap;
    gap: 0.25rem;
  }

  .button.small {
    min-height: var(--control);
    padding-inline: 0.5rem;
  }

  svg {
    width: 1.1rem;
    fill: currentColor;
  }

  select {
    flex: 0 0 3.6rem;
    width: 3.6rem;
    height: var(--control);
    padding: 0 0.2rem;
    font-size: 0.875rem;
  }

  .place {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 0.5rem;
  }

  input {
    flex: 1 1 0;
    min-width: 0;
    height: 1.6rem;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
  }

  /* It is as wide as it can get, so that the scrubber keeps its length. */
  b {
    flex: none;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  b::after {
    display: block;
    height: 0;
    visibility: hidden;
    content: attr(data-widest);
  }

  @container (width < 16rem) {
    input {
      flex-basis: 100%;
      height: 1.5rem;
    }

    b {
      font-size: 0.75rem;
      line-height: 1;
      text-align: center;
    }
  }

  @media (width >= 33rem) {
    .transport {
      grid-template-columns: auto minmax(0, 1fr);
    }
  }
</style>

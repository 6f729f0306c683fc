<!-- @component Has the server make a board from a seed. It stands inside the new-match form. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { connection, link } from '../app/link.svelte';
  import type { BoardInfo, BoardSize } from '../generated/protocol';
  import { Refusal } from '../net/refusal';
  import { explain } from '../text';
  import Progress from '../ui/Progress.svelte';
  import Segments from '../ui/Segments.svelte';
  import { anySeed, LAST_SEED, readSeed } from './seed';
  import { words } from './text';

  interface Props {
    game: string;
    /** The boards that have been made, and the form's choice among those and all others. */
    made: BoardInfo[];
    chosen: BoardInfo | undefined;
    /** Whether a board is being made. */
    busy: boolean;
    onmade: (board: BoardInfo) => void;
  }

  let { game, made, chosen, busy = $bindable(), onmade }: Props = $props();
  const id = $props.id();

  const last = untrack(() => chosen?.origin);

  let typed = $state(last ? String(last.seed) : anySeed());
  let size = $state<BoardSize>(last?.size ?? 'medium');
  let percent = $state(0);
  let cancel: (() => void) | undefined;
  let problem = $state<string>();

  const seed = $derived(readSeed(typed));
  /** The board that the fields describe, if it has been made. */
  const ready = $derived(
    made.find(({ origin }) => origin && origin.seed === seed && origin.size === size),
  );

  function stop() {
    cancel?.();
    cancel = problem = undefined;
    busy = false;
  }

  function make() {
    if (busy) return;
    stop();
    if (ready) return onmade(ready);
    if (seed === undefined) {
      problem = words.badSeed(LAST_SEED);
      return;
    }
    percent = 0;
    busy = true;
    cancel = connection.generate({
      wish: { game, seed, size },
      onProgress: (reached) => (percent = reached),
      onBoard(board) {
        stop();
        onmade(board);
      },
      onRefusal(reason) {
        stop();
        problem = explain(new Refusal(reason));
      },
    });
  }

  /** Enter would otherwise start the match. */
  function makeOnEnter(key: KeyboardEvent) {
    if (key.key !== 'Enter' || key.isComposing) return;
    key.preventDefault();
    make();
  }

  $effect(() => stop);
</script>

<details>
  <summary class="label">{words.title}</summary>
  <div class="stack">
    <p class="hint">{words.about}</p>
    <fieldset class="stack" disabled={busy}>
      <div class="field">
        <label class="label" for="{id}-seed">{words.seed}</label>
        <div class="row">
          <input
            id="{id}-seed"
            class="grow"
            inputmode="numeric"
            autocomplete="off"
            onkeydown={makeOnEnter}
            bind:value={typed}
          />
          <button type="button" class="button" data-repeat onclick={() => (typed = anySeed())}>
            {words.another}
          </button>
        </div>
      </div>
      <Segments
        legend={words.size}
        labels={words.sizes}
        value={size}
        onpick={(it) => (size = it)}
      />
    </fieldset>
    <div class="actions">
      <button type="button" class="button" aria-disabled={busy} onclick={make}>{words.make}</button>
      <button type="button" class="button" disabled={!busy} onclick={stop}>{words.cancel}</button>
    </div>
    <div class="field status">
      {#if busy}<Progress value={percent} max={100} aria-labelledby="{id}-status" />{/if}
      <p id="{id}-status" class="hint" role="status">
        {#if busy}{link.state === 'live' ? words.working : words.waiting}{/if}
        {#if ready && ready.id === chosen?.id}{words.made}{/if}
      </p>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </div>
  </div>
</details>

<style>
  summary {
    color: var(--accent);
    cursor: pointer;
  }

  [open] > summary {
    margin-bottom: 0.4rem;
  }

  .status {
    min-height: 2.1rem;
  }

  fieldset:disabled {
    opacity: 0.6;
  }
</style>

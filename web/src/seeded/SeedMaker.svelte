<!-- @component Has the server make a board from a seed. It stands inside the new-match form. -->
<script lang="ts">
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
    /** Whether a board is being made. */
    busy: boolean;
    onmade: (board: BoardInfo) => void;
  }

  let { game, busy = $bindable(), onmade }: Props = $props();
  const id = $props.id();

  let typed = $state(anySeed());
  let size = $state<BoardSize>('medium');
  let percent = $state(0);
  let cancel: (() => void) | undefined;
  let problem = $state<string>();
  let made = $state(false);

  function stop() {
    cancel?.();
    cancel = problem = undefined;
    busy = made = false;
  }

  function make() {
    stop();
    const seed = readSeed(typed);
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
        made = true;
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
          <button type="button" class="button" onclick={() => (typed = anySeed())}>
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
    <button type="button" class="button" onclick={() => (busy ? stop() : make())}>
      {busy ? words.cancel : words.make}
    </button>
    <div class="field">
      {#if busy}<Progress value={percent} max={100} aria-labelledby="{id}-status" />{/if}
      <p id="{id}-status" class="hint" role="status">
        {#if busy}{link.state === 'live' ? words.working : words.waiting}{/if}
        {#if made}{words.made}{/if}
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

  fieldset:disabled {
    opacity: 0.6;
  }
</style>

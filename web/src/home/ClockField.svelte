<script lang="ts">
  import type { Clock } from '../generated/protocol';
  import Segments from '../ui/Segments.svelte';
  import { CLOCKS, tempoOf } from './setup';
  import { clockWords } from './terms';
  import { words as home } from './text';

  /** Null is untimed. */
  let { clock = $bindable() }: { clock: Clock | null } = $props();
  const words = home.setUp;

  const tempo = $derived(tempoOf(clock));
  const shown = $derived(clockWords(clock));
  // A table that a program made can have any clock.
  const offered = $derived(
    CLOCKS[tempo].some((it) => clockWords(it) === shown)
      ? CLOCKS[tempo]
      : [clock, ...CLOCKS[tempo]],
  );
  const pick = (label: string) => (clock = offered.find((it) => clockWords(it) === label) ?? null);
</script>

<div class="field">
  <Segments
    legend={words.clock}
    labels={words.tempos}
    value={tempo}
    onpick={(picked) => (clock = CLOCKS[picked][0] ?? null)}
  />
  <select aria-label={words.allowance} disabled={!clock} bind:value={() => shown, pick}>
    {#each offered.map(clockWords) as label (label)}<option>{label}</option>{/each}
  </select>
</div>

<style>
  select:disabled {
    opacity: 0.6;
  }
</style>

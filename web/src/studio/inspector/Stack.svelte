<!-- @component A coroutine's calls, innermost first, each with its variables. -->
<script lang="ts">
  import type { StackFrame, Variable } from '../../generated/studio';
  import PlaceLink from '../ui/PlaceLink.svelte';
  import Tree from './Tree.svelte';

  /** `outermost` names the first call, which Lua has no name for. */
  const { frames, outermost }: { frames: StackFrame[]; outermost: string } = $props();

  const entries = (all: Variable[]) =>
    all.map(({ name, value }): [string, unknown] => [name, value]);

  function nameOf(frame: StackFrame, place: number): string {
    if (!frame.defined_at) return 'the top of the file';
    return (
      frame.function ??
      (place === frames.length - 1 ? outermost : `the function of line ${frame.defined_at}`)
    );
  }
</script>

<ol>
  {#each frames as frame, place (frames.length - place)}
    <li>
      <p><code>{nameOf(frame, place)}</code> at <PlaceLink place={frame.place} /></p>
      <Tree entries={entries(frame.locals)} isLua />
      {#if frame.outer.length}
        <details>
          <summary class="hint">From outside the function</summary>
          <Tree entries={entries(frame.outer)} isLua />
        </details>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li + li {
    margin-top: 0.3rem;
  }

  code {
    font-weight: 700;
  }

  summary {
    cursor: pointer;
  }
</style>

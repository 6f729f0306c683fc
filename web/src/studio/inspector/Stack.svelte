<!-- @component A coroutine's calls, innermost first, each with its variables. -->
<script lang="ts">
  import type { StackFrame, Variable } from '../../generated/studio';
  import PlaceLink from '../ui/PlaceLink.svelte';
  import Tree from './Tree.svelte';

  const { frames }: { frames: StackFrame[] } = $props();

  const entries = (all: Variable[]) =>
    all.map(({ name, value }): [string, unknown] => [name, value]);

  const nameOf = (frame: StackFrame) =>
    frame.defined_at ? (frame.function ?? 'a function') : 'the top of the file';
</script>

<ol>
  {#each frames as frame, place (frames.length - place)}
    <li>
      <p><code>{nameOf(frame)}</code> at <PlaceLink place={frame.place} /></p>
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

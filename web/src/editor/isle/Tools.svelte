<!-- @component What a drag on the map does. -->
<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import type { Tool } from './stroke';
  import { words } from './text';

  let { tool = $bindable() }: { tool: Tool } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="unseen">{words.tool}</legend>
  <div>
    {#each Object.keys(words.tools) as Tool[] as each (each)}
      <label>
        <input type="radio" class="cover" {name} value={each} bind:group={tool} />
        <Glyph name={each} />{words.tools[each]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    container-type: inline-size;
  }

  div {
    display: flex;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--card);
  }

  label {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 2.5rem;
    border-radius: 0.45rem;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--card);
  }

  @container (width >= 30rem) {
    label {
      flex-direction: row;
      gap: 0.3rem;
      font-size: 0.9375rem;
    }
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      text-decoration: underline;
    }
  }
</style>

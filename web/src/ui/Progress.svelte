<script lang="ts">
  import type { HTMLProgressAttributes } from 'svelte/elements';

  const attributes: HTMLProgressAttributes = $props();
</script>

<progress {...attributes}></progress>

<style>
  progress {
    width: 100%;
    height: 0.6rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--well);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.3s;
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }
</style>

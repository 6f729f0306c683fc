<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    checked: boolean;
    /** It holds one line. */
    slim?: boolean;
    onpick: () => void;
    children: Snippet;
  }

  const { name, checked, slim, onpick, children }: Props = $props();
</script>

<label class={['row', { slim }]}>
  <input type="radio" class="cover" {name} {checked} onchange={onpick} />
  {@render children()}
</label>

<style>
  label {
    position: relative;
    justify-content: center;
    gap: 0.25rem;
    min-height: 2.4rem;
    padding: 0.1rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  .slim {
    min-height: 1.85rem;
  }

  input {
    z-index: 1;
  }

  label:has(:checked) {
    border-color: var(--ink);
    outline: 1px solid var(--ink);
    background: var(--notice);
  }
</style>

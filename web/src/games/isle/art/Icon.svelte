<!-- @component A picture, as large as the text around it unless `--icon` says otherwise. -->
<script lang="ts">
  import Drawing from './Drawing.svelte';
  import type { IconName } from './pictures';

  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="-16 -16 32 32" aria-hidden="true"><Drawing {name} size={32} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.5em);
    height: var(--icon, 1.5em);
    vertical-align: middle;
  }

  /* Ink is lost on a dark page without a little light behind it. */
  @media (prefers-color-scheme: dark) {
    svg {
      filter: drop-shadow(0 0 0.75px #fffa);
    }
  }
</style>

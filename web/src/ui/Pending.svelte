<!-- @component Stands in for what has not been read yet, or could not be. -->
<script lang="ts">
  import { explain, text } from '../text';
  import type { Reading } from './reading.svelte';

  const { of }: { of: Reading<unknown> } = $props();
</script>

{#if of.error}
  <p class="problem" role="alert">{explain(of.error)}</p>
{:else}
  <p class="hint" role="status">{of.trouble ?? text.loading}</p>
{/if}

<svelte:options runes />

<script lang="ts">
  import { text } from './text';
</script>

{#each text.help as paragraph (paragraph)}<p>{paragraph}</p>{/each}

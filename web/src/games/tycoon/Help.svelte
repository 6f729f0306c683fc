<script lang="ts">
  import type { Board } from '../../generated/tycoon';
  import { text } from './text';

  const { board }: { board: Board } = $props();
</script>

{#each text.help(board.rules) as [heading, ...paragraphs] (heading)}
  <section class="field">
    <h3>{heading}</h3>
    {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </section>
{/each}

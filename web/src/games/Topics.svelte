<!-- @component A game's rules. Each topic is a heading and its paragraphs. -->
<script lang="ts">
  const { topics }: { topics: string[][] } = $props();
</script>

{#each topics as [heading, ...paragraphs] (heading)}
  <section class="field">
    <h3>{heading}</h3>
    {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </section>
{/each}

<!-- @component Terms beside their values. One that has no value is left out. -->
<script lang="ts">
  const { terms }: { terms: [title: string, value: string | false | null | undefined][] } =
    $props();
</script>

<dl>
  {#each terms.filter(([, value]) => typeof value === 'string') as [title, value], nth (nth)}
    <dt>{title}</dt>
    <dd><bdi>{value}</bdi></dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 0.35rem 1.25rem;
    font-size: 0.9375rem;
  }

  dt {
    color: var(--soft);
  }
</style>

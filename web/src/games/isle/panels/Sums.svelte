<!-- @component A row of labelled numbers. -->
<script lang="ts">
  import { number } from '../../../text/language';

  const { sums, current }: { sums: [string, number][]; current?: number } = $props();
</script>

<dl>
  {#each sums as [label, sum], nth (label)}
    <div aria-current={nth === current}>
      <dt>{label}</dt>
      <dd>{number(sum)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    text-align: center;
  }

  div {
    flex: 1 1 auto;
    padding: 0.3rem;
    border-radius: 0.5rem;
    background: var(--well);
  }

  [aria-current='true'] {
    outline: 1px solid var(--ink);
    background: var(--notice);
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font: 600 1rem var(--display);
  }
</style>

<!-- @component How often each result came, as a bar, with a mark where chance would put it. -->
<script lang="ts">
  import { number } from '../../text/language';
  import { text } from '../text';
  import type { Count } from './tally';

  const { title, heading, counts }: { title: string; heading: string; counts: Count[] } = $props();

  const most = $derived(Math.max(...counts.flatMap(({ seen, expected }) => [seen, expected])));
  const share = (count: number) => `${(96 * count) / most}%`;
</script>

{#if counts.length}
  <div class="card stack">
    <h3>{title}</h3>
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col" class="wide">{text.dice.seen}</th>
          <th scope="col"><i class="key"></i>{text.dice.expected}</th>
        </tr>
      </thead>
      <tbody>
        {#each counts as { value, seen, expected } (value)}
          <tr>
            <th scope="row">{value}</th>
            <td>
              <div class="row">
                <span class="count">{number(seen)}</span>
                <span class="track grow">
                  <span style:width={share(seen)}></span><i style:left={share(expected)}></i>
                </span>
              </div>
            </td>
            <td>{number(Math.round(expected * 10) / 10)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  table {
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  thead {
    color: var(--soft);
    font-size: 0.75rem;
  }

  .wide {
    width: 100%;
    padding-left: 0.75rem;
    text-align: left;
  }

  .count {
    min-width: 2.5rem;
  }

  .track {
    position: relative;
  }

  .track span {
    display: block;
    height: 0.9rem;
    border-radius: 0 0.25rem 0.25rem 0;
    background: var(--accent);
  }

  i {
    position: absolute;
    top: -0.15rem;
    width: 3px;
    height: 1.2rem;
    background: var(--main);
    box-shadow: 0 0 0 1px var(--card);
  }

  .key {
    position: static;
    display: inline-block;
    height: 0.9rem;
    margin-right: 0.3rem;
    vertical-align: middle;
  }
</style>

<!-- @component A number for each seat, and with a goal a bar of its progress. -->
<script lang="ts">
  import { markOf } from '../../../ui/marks';
  import Token from '../../../ui/Token.svelte';
  import type { Table } from '../../table';
  import { text } from '../text';
  import { figure } from '../words';

  const { table, values, goal }: { table: Table; values: (number | null)[]; goal?: number } =
    $props();

  const share = (value: number | null) =>
    goal ? Math.max(0, Math.min(1, (value ?? 0) / goal)) : 0;
</script>

<ul class={{ race: goal }}>
  {#each values as value, seat (seat)}
    <li>
      <Token {seat} />
      <bdi class="clip">{table.name(seat)}</bdi>
      {#if goal}
        <span class="bar">
          <span style:width="{100 * share(value)}%" style:background={markOf(seat).colour}></span>
        </span>
      {/if}
      <span class="figures">
        {#key value}<b>{value === null ? text.nothing : figure(value)}</b>{/key}
        {#if goal}<small>/ {figure(goal)}</small>{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: min(100%, 15rem);
    padding: 0.2rem 0.8rem 0.2rem 0.3rem;
    border-radius: 1.2rem;
    background: #0000003d;
  }

  .race {
    display: grid;
    grid-template-columns: auto fit-content(30%) minmax(2rem, 1fr) auto;
    max-width: 34rem;
    margin-inline: auto;
  }

  .race li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    max-width: none;
  }

  .bar {
    height: 0.8rem;
    border-radius: 0.4rem;
    background: #0006;
    overflow: hidden;
  }

  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    box-shadow: inset 0 0 0 1px #ffffffa6;
    transition: width 0.5s;
  }

  .figures {
    text-align: right;
    white-space: nowrap;
  }

  b {
    display: inline-block;
    font: 600 1.3rem var(--display);
    animation: bump 0.5s;
  }

  small {
    color: var(--soft-on-cloth);
  }

  @keyframes bump {
    from {
      color: var(--gold);
      scale: 1.5;
    }
  }
</style>

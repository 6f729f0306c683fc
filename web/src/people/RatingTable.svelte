<!-- @component Ratings, one a row: of many players at a game, or of one player at many. -->
<script lang="ts" generics="Row extends { rating: Rating }">
  import type { Snippet } from 'svelte';
  import type { Rating } from '../generated/protocol';
  import { number } from '../text/language';
  import { words as common } from '../ui/text';
  import { words } from './text';

  interface Props {
    caption: string;
    /** The heading over what `subject` shows. */
    heading: string;
    rows: Row[];
    subject: Snippet<[row: Row, index: number]>;
    isOwn?: (row: Row) => boolean;
  }

  const { caption, heading, rows, subject, isOwn }: Props = $props();
</script>

<table aria-label={caption}>
  <thead>
    <tr class="hint">
      <th scope="col">{heading}</th>
      <th scope="col">{common.rating}</th>
      <th scope="col">{words.matches}</th>
      <th scope="col">{words.wins}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (row)}
      {const { rating, provisional, matches, wins } = $derived(row.rating)}
      <tr aria-current={isOwn?.(row) || undefined}>
        <th scope="row"><span class="row">{@render subject(row, index)}</span></th>
        <td><b>{rating}{provisional ? '?' : ''}</b></td>
        <td>{number(matches)}</td>
        <td>{number(wins)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.some((it) => it.rating.provisional)}<p class="hint">{words.provisional}</p>{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.5rem 0.3rem;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  /* Takes the width that the figures leave, and no more. */
  th:first-child {
    width: 100%;
    max-width: 0;
    text-align: left;
    white-space: normal;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  [aria-current] {
    background: var(--well);
  }

  @media (width < 24rem) {
    table {
      font-size: 0.875rem;
    }

    thead {
      font-size: 0.75rem;
    }

    th,
    td {
      padding-inline: 0.2rem;
    }
  }

  @media (width >= 36rem) {
    tr > :not(:first-child) {
      padding-left: 1.5rem;
    }
  }
</style>

<!-- @component One player's counters: in a line that drops what does not fit, or as a list. -->
<script lang="ts">
  import type { Table } from '../../table';
  import Art from '../art/Art.svelte';
  import { tallness } from '../art/face';
  import { describePiece, iconOf, type Piece } from '../parts/piece';
  import type { Counters } from '../parts/read';
  import { figure } from '../words';

  interface Props {
    table: Table;
    counters: Counters[];
    seat: number;
    brief?: boolean;
  }

  const { table, counters, seat, brief = false }: Props = $props();

  const own = $derived(
    counters
      .map((it) => ({ ...it, value: it.values[seat] ?? null, pieces: it.held[seat] ?? [] }))
      .filter((it) => it.value !== null || it.pieces.length),
  );
</script>

{#snippet picture(piece: Piece, isNamed: boolean)}
  {const face = $derived(iconOf(table, piece))}
  <span
    class="picture"
    role={isNamed ? 'img' : undefined}
    aria-label={isNamed ? describePiece(table, piece) : undefined}
    style:aspect-ratio={1 / tallness(face.kind)}
  >
    <Art {face} />
  </span>
{/snippet}

<span class={brief ? 'brief' : 'full'}>
  {#each own as { title, icon, value, pieces }, nth (nth)}
    <span class="counter" {title}>
      {#if icon}{@render picture(icon, !title)}{/if}
      <span
        class={[
          'title',
          { unseen: brief && (icon || pieces.length || typeof value === 'string'), first: !nth },
        ]}
      >
        {title}
      </span>
      {#if pieces.length}
        <span class="pieces">
          {#each pieces as piece, at (at)}<span>{@render picture(piece, true)}</span>{/each}
        </span>
      {/if}
      {#if value !== null}
        {#key value}<b>{typeof value === 'number' ? figure(value) : value}</b>{/key}
      {/if}
    </span>
  {/each}
</span>

<style>
  .brief {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 0.45em;
    height: 1.35em;
    overflow: hidden;
  }

  :global([data-layout='wide']) .brief {
    display: none;
  }

  .full {
    display: grid;
    gap: 0.15rem;
    font-size: 0.9375rem;
  }

  .counter {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-width: 0;
  }

  .full .counter {
    gap: 0.4em;
  }

  .title {
    color: var(--soft);
  }

  .brief .title {
    flex: none;
  }

  .full .title {
    margin-right: auto;
  }

  @container seat (width < 7.5rem) {
    .brief .first {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  .picture {
    display: block;
    flex: none;
    height: 1.2em;
  }

  /* They overlap as far as they must. */
  .pieces {
    display: flex;
    min-width: 0;
  }

  .pieces > span {
    flex: 0 1 0.8em;
    min-width: 0;
    width: 0.8em;
  }

  .pieces > :last-child {
    flex: none;
    width: auto;
  }

  @media (prefers-color-scheme: dark) {
    .picture {
      filter: drop-shadow(0 0 0.5px #fff) drop-shadow(0 0 1px #fff);
    }
  }

  /* A figure stays beside its icon. */
  .brief .picture ~ .pieces {
    order: 1;
  }

  b {
    flex: none;
    animation: bump 0.5s;
  }

  @keyframes bump {
    from {
      color: var(--main);
      scale: 1.4;
    }
  }
</style>

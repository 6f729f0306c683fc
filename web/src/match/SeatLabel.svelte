<!-- @component A seat's token, name, standing and clock. Children go under the name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../games/table';
  import { text } from '../text';
  import Token from '../ui/Token.svelte';
  import Clock from './Clock.svelte';

  const { table, seat, children }: { table: Table; seat: number; children?: Snippet } = $props();

  const deadline = $derived(table.deadline(seat));
  const tag = $derived.by(() => {
    const info = table.seats[seat];
    if (info?.out) return text.seat.out;
    if (info?.stand_in) return text.seat.standIn;
    if (info?.bot) return text.seat.bot;
    return seat === table.seat ? text.seat.you : null;
  });
</script>

{#snippet clock()}
  {#if deadline}<Clock {deadline} />{/if}
{/snippet}

<span class="row">
  <Token {seat} />
  <span class="grow">
    <span class="row name">
      <b class="clip"><bdi>{table.name(seat)}</bdi></b>
      {#if tag}<span class="tag">{tag}</span>{/if}
    </span>
    {#if children}
      <span class="row"><span class="grow">{@render children()}</span>{@render clock()}</span>
    {/if}
  </span>
  {#if !children}{@render clock()}{/if}
</span>

<style>
  .name {
    gap: 0.3rem;
  }

  .tag {
    flex: none;
    color: var(--soft);
    font-size: 0.75rem;
  }
</style>

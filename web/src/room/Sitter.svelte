<!-- @component Who has a seat, or is awaited in it, and whether they are here. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { SeatInfo } from '../generated/protocol';
  import type { LiveMatch } from '../match/live.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import Token from '../ui/Token.svelte';
  import { isFree, isOpen } from './seats';
  import { words } from './text';

  const { match, seat, info }: { match: LiveMatch; seat: number; info: SeatInfo } = $props();

  const connected = $derived(info.player ? match.connected(seat) : null);
  const roles = $derived.by(() => {
    if (info.out) return [words.out];
    if (info.bot) return [words.bot];
    if (!info.player) return info.kept_for ? [words.keptFor] : [];
    if (info.outside_bot) return [words.bot];
    const mine = info.player === guest.player?.id;
    const first = match.seats.findIndex(({ player }) => player === info.player) === seat;
    if (!first) return mine ? [words.neighbour] : [];
    return [mine && words.you, info.player === match.host && words.host].filter(Boolean);
  });
</script>

<span class={['row grow', { open: isOpen(info) }]}>
  <Token {seat} />
  <span class="grow lines">
    <b>
      <PlayerName
        name={isFree(info) ? words.openSeat : match.name(seat)}
        id={info.player ?? info.kept_for}
        account={info.account}
      />
    </b>
    <span class="hint facts">
      {#if roles.length}<span>{roles.join(' · ')}</span>{/if}
      {#if connected !== null}
        <span class={['link', { connected }]}>{connected ? words.here : words.away}</span>
      {/if}
    </span>
  </span>
</span>

<style>
  .row {
    --token: 2.25rem;
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.6rem;
    font-size: 0.8125rem;
  }

  .open b {
    color: var(--soft);
    font-weight: 400;
  }

  .open :global(svg) {
    opacity: 0.3;
  }

  .link::before {
    display: inline-block;
    width: 0.4rem;
    height: 0.4rem;
    margin-right: 0.3rem;
    border: 1px solid;
    border-radius: 50%;
    content: '';
  }

  .connected {
    color: var(--accent);
  }

  .connected::before {
    background: currentColor;
  }
</style>

<!-- @component The seats, with what the host may do to them. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { GameInfo, SeatChange, SeatInfo } from '../generated/protocol';
  import type { LiveMatch } from '../match/live.svelte';
  import { api } from '../net/api';
  import { text } from '../text';
  import type { Attempt } from '../ui/attempt.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import OutsideBots from './OutsideBots.svelte';
  import { isFree, isOpen } from './seats';
  import Sitter from './Sitter.svelte';
  import { words } from './text';

  interface Props {
    match: LiveMatch;
    /** Given only to the host. */
    game: GameInfo | undefined;
    attempt: Attempt;
  }

  const { match, game, attempt }: Props = $props();

  let list = $state<HTMLElement>();
  const bots = $derived(match.summary.rated ? [] : (game?.bots ?? []));
  let bot = $derived(bots[0]);
  let unwanted = $state.raw<{ player: string; name: string }>();

  const open = $derived(match.seats.filter(isOpen).length);
  const ownSeat = $derived(match.seats.findIndex(({ player }) => player === guest.player?.id));

  /** With the count that is on show, a press that is repeated changes nothing more. */
  function change(wanted: SeatChange) {
    const body = { ...wanted, count: match.seats.length };
    attempt.run(() => guest.signed((token) => api.changeSeats(token, match.summary.id, body)));
  }

  /** The button that asked is about to go, so the focus moves to the list. */
  function alter(body: SeatChange) {
    list?.focus({ preventScroll: true });
    change(body);
  }

  /** By player, since seats can be renumbered while the host decides. */
  function dismiss(holder: string) {
    const seat = match.seats.findIndex(({ player }) => player === holder);
    if (seat >= 0) change({ type: 'set', seat, holder, to: 'open' });
  }

  function swapFor(info: SeatInfo): { label: string; to: string } | null {
    if (!isFree(info)) return { label: words.reopen, to: 'open' };
    if (!bot) return null;
    return { label: open > 1 ? words.seatBot : words.seatBotAndStart, to: `bot:${bot}` };
  }
</script>

{#snippet controls(info: SeatInfo, seat: number, least: number)}
  {const holder = $derived(info.player)}
  {#if holder && holder !== guest.player?.id}
    <button
      class="button small"
      aria-label={words.removeGuest(match.name(seat))}
      onclick={() => (unwanted = { player: holder, name: match.name(seat) })}
    >
      {words.remove}
    </button>
  {:else}
    {const swap = $derived(swapFor(info))}
    {#if swap}
      <button
        class="button small"
        aria-label={words.inSeat(swap.label, seat + 1)}
        aria-disabled={attempt.busy}
        onclick={() => change({ type: 'set', seat, holder, to: swap.to })}
      >
        {swap.label}
      </button>
    {/if}
    <!-- Removing the last open seat would start the match, which has its own button. -->
    {#if match.seats.length > least && (open > 1 || !isOpen(info))}
      <button
        class="button small"
        aria-label={words.removeSeat(seat + 1)}
        aria-disabled={attempt.busy}
        onclick={() => alter({ type: 'remove', seat, holder })}
      >
        ✕
      </button>
    {/if}
  {/if}
{/snippet}

<ul aria-label={words.players} tabindex="-1" bind:this={list}>
  {#each match.seats as info, seat (seat)}
    <li class="row">
      <Sitter {match} {seat} {info} />
      {#if game && seat !== ownSeat}{@render controls(info, seat, game.min_seats)}{/if}
    </li>
  {/each}
</ul>

{#if game}
  {const room = $derived(match.seats.length < game.max_seats)}
  {#if room}
    <div class="actions">
      <button
        class="button small"
        aria-disabled={attempt.busy}
        onclick={() => change({ type: 'add', seat: 'open' })}
      >
        {words.addSeat}
      </button>
      {#if bot}
        <button
          class="button small"
          aria-disabled={attempt.busy}
          onclick={() => change({ type: 'add', seat: `bot:${bot}` })}
        >
          {words.addBot}
        </button>
      {/if}
    </div>
  {/if}
  {#if bots.length > 1}
    <label class="row">
      <span class="hint grow">{words.botKind}</span>
      <select bind:value={bot}>
        {#each bots as value (value)}<option {value}>{text.seat.botName(value)}</option>{/each}
      </select>
    </label>
  {/if}
  <OutsideBots {match} {change} />
{/if}

{#if unwanted}
  {const { player, name } = $derived(unwanted)}
  <Confirm
    title={words.removeGuest(name)}
    body={words.removeBody}
    yes={words.remove}
    no={words.keepGuest}
    onconfirm={() => dismiss(player)}
    onclose={() => (unwanted = undefined)}
  />
{/if}

<style>
  li {
    gap: 0.35rem;
    min-height: 3.4rem;
    padding: 0.4rem 0;
    border-top: 1px solid var(--line);
  }

  select {
    width: auto;
    height: 2.25rem;
    font-size: 0.875rem;
  }
</style>

<!-- @component The seats, with what the host may do to them. Each action has a place of its own, which
nothing else takes as seats come and go. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { usualBot } from '../app/levels';
  import type { GameInfo, SeatChange, SeatInfo } from '../generated/protocol';
  import InviteByName from '../invite/InviteByName.svelte';
  import type { LiveMatch } from '../match/live.svelte';
  import { api } from '../net/api';
  import type { Attempt } from '../ui/attempt.svelte';
  import BotOptions from '../ui/BotOptions.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { keepsHeight } from '../ui/keepsHeight';
  import OutsideBots from './OutsideBots.svelte';
  import { isFree, isOpen } from './seats';
  import Sitter from './Sitter.svelte';
  import { words } from './text';

  interface Props {
    match: LiveMatch;
    /** Given only to the host. */
    game: GameInfo | undefined;
    attempt: Attempt;
    /** It comes straight after the seats. */
    children: Snippet;
  }

  const { match, game, attempt, children }: Props = $props();

  let list = $state<HTMLElement>();
  const bots = $derived(match.summary.rated ? [] : (game?.bots ?? []));
  let bot = $derived(usualBot({ bots }));
  let unwanted = $state.raw<{ player: string; name: string }>();

  const open = $derived(match.seats.filter(isOpen).length);
  const areFixed = $derived(match.summary.played_on_from != null);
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
</script>

{#snippet sitter(label: string, spoken: string, on: boolean, body: SeatChange | undefined)}
  <button
    class="button small choice"
    aria-label={spoken}
    aria-pressed={on}
    aria-disabled={attempt.busy}
    disabled={!body}
    onclick={() => !on && body && change(body)}
  >
    {label}
  </button>
{/snippet}

{#snippet controls(info: SeatInfo, seat: number, least: number)}
  {const holder = $derived(info.player)}
  {#if holder && holder !== guest.player?.id}
    <button
      class="button small cross"
      aria-label={words.removeGuest(match.name(seat))}
      onclick={() => (unwanted = { player: holder, name: match.name(seat) })}
    >
      ✕
    </button>
  {:else}
    {const set = (to: string): SeatChange => ({ type: 'set', seat, holder, to })}
    {const isLast = $derived(open === 1 && isOpen(info))}
    <span class="pair">
      {@render sitter(
        words.opened,
        words.inSeat(words.reopen, seat + 1),
        isFree(info),
        set('open'),
      )}
      {@render sitter(
        words.bot,
        words.inSeat(isLast ? words.seatBotAndStart : words.seatBot, seat + 1),
        !!info.bot,
        bot ? set(`bot:${bot}`) : undefined,
      )}
    </span>
    <!-- Removing the last open seat would start the match, which has its own button. -->
    <button
      class="button small cross"
      aria-label={words.removeSeat(seat + 1)}
      aria-disabled={attempt.busy}
      disabled={match.seats.length <= least || isLast || areFixed}
      onclick={() => alter({ type: 'remove', seat, holder })}
    >
      ✕
    </button>
  {/if}
{/snippet}

{#if game && !areFixed && game.max_seats > game.min_seats}
  {const full = $derived(match.seats.length >= game.max_seats)}
  <div class="actions">
    <button
      class="button small"
      disabled={full}
      aria-disabled={attempt.busy}
      onclick={() => change({ type: 'add', seat: 'open' })}
    >
      {words.addSeat}
    </button>
    {#if bot}
      <button
        class="button small"
        disabled={full}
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
      <BotOptions {bots} />
    </select>
  </label>
{/if}

<ul aria-label={words.players} tabindex="-1" bind:this={list} {@attach keepsHeight}>
  {#each match.seats as info, seat (seat)}
    <li class="row">
      <Sitter {match} {seat} {info} />
      {#if game && seat !== ownSeat && !info.out}{@render controls(info, seat, game.min_seats)}{/if}
    </li>
  {/each}
</ul>

{@render children()}
{#if game && guest.hasAccount}
  <InviteByName {match} canAdd={!areFixed && match.seats.length < game.max_seats} />
{/if}
{#if game}<OutsideBots {match} {change} />{/if}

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

  .pair {
    display: flex;
    flex: none;
  }

  .button.choice {
    padding-inline: 0.45rem;

    &:first-child {
      border-radius: 0.6rem 0 0 0.6rem;
    }

    &:last-child {
      margin-left: -1px;
      border-radius: 0 0.6rem 0.6rem 0;
    }

    &[aria-pressed='true'] {
      background: var(--accent);
      color: var(--card);
    }
  }

  .button.cross {
    flex: none;
    width: 2.25rem;
    padding: 0;
  }

  select {
    width: auto;
    height: 2.25rem;
    font-size: 0.875rem;
  }
</style>

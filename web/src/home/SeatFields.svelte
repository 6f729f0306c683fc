<script lang="ts">
  import { guest, LONGEST_NAME } from '../app/guest.svelte';
  import type { GameInfo, SeatSpec } from '../generated/protocol';
  import BotOptions from '../ui/BotOptions.svelte';
  import { keepsHeight } from '../ui/keepsHeight';
  import Token from '../ui/Token.svelte';
  import { INVITEE, isBot, isInvitee, NEIGHBOUR, spareSeat } from './setup';
  import { words as home } from './text';

  interface Props {
    game: GameInfo;
    seats: SeatSpec[];
    /** The seats are those of another match: who had each, and which are out. */
    position?: { names: string[]; out: number[]; outLabel: string };
  }

  let { game, seats = $bindable(), position }: Props = $props();
  const id = $props.id();
  const words = home.setUp;

  const next = $derived(
    seats.includes('open') ? 'open' : (seats.findLast(isBot) ?? spareSeat(game)),
  );

  const set = (seat: number, spec: SeatSpec) => (seats = seats.with(seat, spec));
</script>

<div class="stack seats" role="group" aria-labelledby={id} {@attach keepsHeight}>
  <div class="row">
    <span {id} class="label grow">{words.seats}</span>
    {#if !position}<button
        type="button"
        class="button small"
        data-repeat
        disabled={seats.length >= game.max_seats}
        onclick={() => (seats = [...seats, next])}
      >
        {words.addSeat}
      </button>{/if}
  </div>
  {#each seats as spec, seat (seat)}
    {const neighbour = $derived(spec.startsWith(NEIGHBOUR))}
    {const invitee = $derived(isInvitee(spec))}
    <div class="row">
      <Token {seat} />
      {#if position}<bdi class="hint clip earlier">{position.names[seat]}</bdi>{/if}
      {#if position?.out.includes(seat)}<span class="hint">{position.outLabel}</span>{:else}
        <select
          aria-label={words.seat(seat + 1)}
          bind:value={
            () => (neighbour ? NEIGHBOUR : invitee ? INVITEE : spec), (chosen) => set(seat, chosen)
          }
        >
          <option value="me">{words.me}</option>
          <option value="open">{words.friend}</option>
          {#if guest.hasAccount || invitee}<option value={INVITEE}>{words.invitee}</option>{/if}
          <option value={NEIGHBOUR}>{words.neighbour}</option>
          <BotOptions bots={game.bots} prefix="bot:" label={words.bot} />
        </select>{/if}
      {#if !position && game.max_seats > game.min_seats}
        <button
          type="button"
          class="button quiet"
          disabled={seats.length <= game.min_seats}
          aria-label={words.removeSeat(seat + 1)}
          onclick={() => (seats = seats.toSpliced(seat, 1))}
        >
          ✕
        </button>
      {/if}
    </div>
    {#if neighbour}
      <label class="field under">
        <span class="hint">{words.neighbourName(seat + 1)}</span>
        <input
          required
          pattern=".*\S.*"
          maxlength={LONGEST_NAME}
          autocomplete="off"
          bind:value={() => spec.slice(NEIGHBOUR.length), (name) => set(seat, NEIGHBOUR + name)}
        />
      </label>
    {:else if invitee}
      <div class="field under">
        {#await import('../invite/InviteeField.svelte') then { default: InviteeField }}
          <InviteeField {seats} {seat} onchange={(spec) => set(seat, spec)} />
        {/await}
      </div>
    {/if}
  {/each}
</div>

<style>
  .seats {
    --token: 2rem;
    gap: 0.4rem;
  }

  .quiet {
    padding-inline: 0.8rem;
  }

  .earlier {
    flex: 0 0 18%;
  }

  .under {
    margin-left: 2.5rem;
  }
</style>

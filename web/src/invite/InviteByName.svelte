<!-- @component A host's way to keep a seat of a waiting table for an account. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { guest, LONGEST_NAME } from '../app/guest.svelte';
  import type { Player, SeatChange } from '../generated/protocol';
  import { INVITEE } from '../home/setup';
  import type { LiveMatch } from '../match/live.svelte';
  import { api, persist } from '../net/api';
  import { isFree } from '../room/seats';
  import { Attempt } from '../ui/attempt.svelte';
  import { declined } from './api';
  import Suggestions from './Suggestions.svelte';
  import { words } from './text';

  const { match, canAdd }: { match: LiveMatch; canAdd: boolean } = $props();
  const id = $props.id();
  const attempt = new Attempt();

  const HOUR_SECONDS = 3600;

  let typed = $state('');
  let decliners = $state.raw<Player[]>([]);

  const free = $derived(match.seats.findIndex(isFree));
  const hasRoom = $derived(free >= 0 || canAdd);
  const isLive = $derived((match.summary.clock?.ask_seconds ?? Infinity) < HOUR_SECONDS);

  $effect(() => {
    void match.seats;
    const [token, table, signal] = [guest.player?.token, match.summary.id, getAbortSignal()];
    if (!token) return;
    persist(() => declined(token, table), signal).then(
      ({ players }) => signal.aborted || (decliners = players),
      // The table has passed to another host, and this list is about to go.
      () => {},
    );
  });

  async function invite(name: string) {
    const [to, count] = [INVITEE + name, match.seats.length];
    const change: SeatChange =
      free < 0
        ? { type: 'add', seat: to, count }
        : { type: 'set', seat: free, holder: null, to, count };
    await guest.signed((token) => api.changeSeats(token, match.summary.id, change));
    typed = '';
  }
</script>

<form class="field" onsubmit={attempt.submits(() => invite(typed))}>
  <h3 {id}>{words.byName}</h3>
  {#each decliners as { id, name } (id)}<p class="callout" role="status">
      {words.declined(name)}
    </p>{/each}
  <div class="row">
    <input
      class="grow"
      aria-labelledby={id}
      placeholder={words.name}
      required
      pattern=".*\S.*"
      maxlength={LONGEST_NAME}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      disabled={!hasRoom}
      bind:value={typed}
    />
    <button class="button" disabled={!hasRoom} aria-disabled={attempt.busy}>{words.invite}</button>
  </div>
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <p class="hint">{hasRoom ? words.kept : words.noSeat}</p>
  {#if isLive}<p class="hint">{words.liveClock}</p>{/if}
  {#if hasRoom}
    <Suggestions
      {typed}
      taken={match.seats.filter((it) => it.account).map((it) => it.name)}
      onpick={(name) => attempt.run(() => invite(name))}
    />
  {/if}
</form>

<style>
  button {
    flex: none;
  }
</style>

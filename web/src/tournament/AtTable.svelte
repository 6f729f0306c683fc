<!-- @component What a match's page shows of the tournament that the match is in. -->
<script lang="ts" module>
  /** The line above the table, for a player who is out, under the result, above a replay, or for an abandoned match. */
  export type Place = 'strip' | 'out' | 'result' | 'replay' | 'stopped';
</script>

<script lang="ts">
  import { tournamentPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import type { MatchTournament } from '../generated/protocol';
  import type { LiveMatch } from '../match/live.svelte';
  import ReviewLinks from '../review/ReviewLinks.svelte';
  import Link from '../ui/Link.svelte';
  import { common } from './common-text';
  import NextTable from './NextTable.svelte';
  import { words } from './text';

  interface Props {
    match: LiveMatch;
    tournament: MatchTournament;
    place: Place;
  }

  const { match, tournament, place }: Props = $props();

  const me = $derived(guest.player?.id);
  const seated = $derived(match.seatsOf(me).length > 0);
</script>

{#if place === 'strip'}
  <div class="strip row">
    <Link to={tournamentPath(tournament.id)} class="row">
      <span aria-hidden="true">‹</span>
      <bdi class="clip">{tournament.name}</bdi>
      <span>· {common.round(tournament.round)}</span>
    </Link>
  </div>
{:else}
  <div class={['field', place, { card: place === 'stopped' }]}>
    {#if place === 'stopped'}
      <h1>{words.stopped.title}</h1>
      <p class="hint">{words.stopped.body}</p>
    {/if}
    <!-- A spectator may be an entrant who is waiting for the next round. -->
    {#if me && place !== 'out'}
      <NextTable
        id={tournament.id}
        after={match.summary.id}
        whenReady={place === 'replay' || !seated}
      />
    {/if}
    {#if place !== 'replay'}
      <Link to={tournamentPath(tournament.id)} class={['button small', { main: !seated }]}>
        {words.own.back}
      </Link>
    {/if}
    {#if place === 'stopped'}<ReviewLinks {match} />{/if}
  </div>
{/if}

<style>
  .strip {
    height: 100%;
    padding: 0 0.6rem;
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .strip > :global(a) {
    gap: 0.3rem;
    min-width: 0;
    line-height: 1.5rem;
    text-decoration: none;
  }

  .stopped {
    gap: 0.75rem;
    width: min(28rem, 100% - 1.5rem);
    margin: 8vh auto;
    text-align: center;
  }

  h1 {
    font-size: 1.6rem;
  }

  .replay:has(> :global(*)) {
    margin: 0 0.3rem 0.3rem;
  }
</style>

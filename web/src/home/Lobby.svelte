<!-- @component The listed matches that have one status: to join, or to watch. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameInfo, Summary } from '../generated/protocol';
  import { api } from '../net/api';
  import { isFree } from '../room/seats';
  import { text } from '../text';
  import type { Listing } from './listing.svelte';
  import MatchRow from './MatchRow.svelte';
  import { words } from './text';

  interface Props {
    games: GameInfo[];
    status: 'waiting' | 'playing';
    listing: Listing;
  }

  const { games, status, listing }: Props = $props();
  const id = $props.id();

  const AT_FIRST = 5;
  const STEP = 25;

  let wanted = $state(AT_FIRST);

  const matches = $derived(listing.matches);

  $effect(() => {
    const count = wanted;
    return untrack(() => listing.follow((before) => api.listed(status, before), count));
  });

  function standing({ seats, paused }: Summary): string {
    if (status === 'playing') return paused ? words.mine.paused : words.lobby.watch;
    const free = seats.filter(isFree).length;
    return free ? words.lobby.free(free) : words.lobby.kept;
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.lobby[status].title}</h2>
  {#if listing.problem}<p class="problem" role="alert">{listing.problem}</p>{/if}
  {#if matches?.length}
    <ul>
      {#each matches.slice(0, wanted) as match (match.id)}
        <MatchRow {match} {games} standing={standing(match)} />
      {/each}
    </ul>
    {#if matches.length > wanted || listing.partial}
      <button class="button small" onclick={() => (wanted += STEP)}>{words.lobby.more}</button>
    {/if}
  {:else if matches}
    <p class="hint">{words.lobby[status].empty}</p>
  {:else if !listing.problem}
    <p class="hint">{listing.offline ? words.offline : text.loading}</p>
  {/if}
</section>

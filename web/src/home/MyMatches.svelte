<!-- @component The guest's unfinished matches, with those that wait for them first. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { GameInfo, Summary } from '../generated/protocol';
  import type { Listing } from './listing.svelte';
  import MatchRow from './MatchRow.svelte';
  import { words } from './text';
  import { isTurnOf } from './turn';

  const { games, listing }: { games: GameInfo[]; listing: Listing } = $props();
  const id = $props.id();

  const AT_FIRST = 4;

  let all = $state(false);

  const isDue = (match: Summary) => isTurnOf(guest.player?.id, match);
  const due = $derived(listing.matches?.filter(isDue) ?? []);
  const matches = $derived([...due, ...(listing.matches?.filter((it) => !isDue(it)) ?? [])]);
  const shown = $derived(all ? matches : matches.slice(0, Math.max(AT_FIRST, due.length)));

  function standing(match: Summary): string {
    if (isDue(match)) return words.mine.yourTurn;
    if (match.seats.some((it) => it.kept_for === guest.player?.id)) return words.mine.kept;
    if (match.status === 'waiting') return words.mine.waiting;
    return match.paused ? words.mine.paused : words.mine.playing;
  }
</script>

{#if matches.length || listing.problem}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>{words.mine.title}</h2>
    {#if listing.problem}<p class="problem" role="alert">{listing.problem}</p>{/if}
    <ul>
      {#each shown as match (match.id)}
        <MatchRow {match} {games} standing={standing(match)} urgent={isDue(match)} />
      {/each}
    </ul>
    {#if shown.length < matches.length}
      <button class="button small" onclick={() => (all = true)}>{words.lobby.more}</button>
    {:else if listing.partial}
      <p class="hint">{words.mine.onlyNewest(matches.length)}</p>
    {/if}
  </section>
{/if}

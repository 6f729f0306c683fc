<!-- @component The guest's unfinished matches, with those that wait for them first, most urgent at the top. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import type { GameInfo, Summary } from '../generated/protocol';
  import { duration } from '../match/duration';
  import { Deadlines } from './deadlines.svelte';
  import type { Listing } from './listing.svelte';
  import MatchRow from './MatchRow.svelte';
  import { words } from './text';
  import { isKeptFor, isTurnOf } from './turn';

  const { games, listing }: { games: GameInfo[]; listing: Listing } = $props();
  const id = $props.id();

  const AT_FIRST = 4;

  const deadlines = new Deadlines();

  let all = $state(false);
  let now = $state(Date.now());

  const isDue = (match: Summary) => isTurnOf(guest.player?.id, match);
  const due = $derived(listing.matches?.filter(isDue) ?? []);
  // Two infinities give NaN, which a sort takes for a tie.
  const urgent = $derived(due.toSorted((a, b) => deadlines.of(a) - deadlines.of(b)));
  const invited = $derived(listing.matches?.filter((it) => isKeptFor(guest.player?.id, it)) ?? []);
  const others = $derived(listing.matches?.filter((it) => !isDue(it) && !invited.includes(it)));
  const matches = $derived([...urgent, ...(others ?? [])]);
  const isInvited = $derived(invited.length > 0);
  const shown = $derived(all ? matches : matches.slice(0, Math.max(AT_FIRST, due.length)));

  $effect(() => {
    const [player, waiting] = [guest.player?.id, due];
    void untrack(() => deadlines.update(player, waiting));
  });

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  function timeLeft(match: Summary): string | undefined {
    const at = isDue(match) ? deadlines.of(match) : Infinity;
    return at < Infinity ? words.mine.left(duration(at - now)) : undefined;
  }

  function standing(match: Summary): string {
    if (isDue(match)) return words.mine.yourTurn;
    if (match.status === 'waiting') return words.mine.waiting;
    return match.paused ? words.mine.paused : words.mine.playing;
  }
</script>

{#if isInvited}
  {#await import('../invite/Invitations.svelte') then { default: Invitations }}
    <Invitations {games} tables={invited} />
  {/await}
{/if}
{#if matches.length || listing.problem}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>{words.mine.title}</h2>
    {#if listing.problem}<p class="problem" role="alert">{listing.problem}</p>{/if}
    <ul>
      {#each shown as match (match.id)}
        <MatchRow
          {match}
          {games}
          standing={standing(match)}
          urgent={isDue(match)}
          time={timeLeft(match)}
        />
      {/each}
    </ul>
    {#if shown.length < matches.length}
      <button class="button small" onclick={() => (all = true)}>{words.lobby.more}</button>
    {:else if listing.partial}
      <p class="hint">{words.mine.onlyNewest(matches.length)}</p>
    {/if}
  </section>
{/if}

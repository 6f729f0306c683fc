<!-- @component A player's finished matches, a page at a time, with how each went for them. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { GameInfo, Summary } from '../generated/protocol';
  import MatchRow from '../home/MatchRow.svelte';
  import { words as home } from '../home/text';
  import { day, signed } from '../text/language';
  import { Attempt } from '../ui/attempt.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { people } from './api';
  import { outcomeOf } from './outcome';
  import { words } from './text';

  const { id, games }: { id: string; games: GameInfo[] } = $props();
  const headingId = $props.id();
  const attempt = new Attempt();

  const token = $derived(guest.player?.token);
  const read = (as?: string, before?: number) =>
    as ? guest.using(as, () => people.matches(id, before, as)) : people.matches(id, before);
  const first = new Reading(() => read.bind(null, token, undefined));
  let list = $derived(first.value);

  async function more() {
    const known = list;
    if (!known?.next) return;
    const { matches, next } = await read(token, known.next);
    if (list === known) list = { matches: [...known.matches, ...matches], next };
  }

  function standing(match: Summary): string {
    const { kind, rank, change } = outcomeOf(match, id);
    const how = kind === 'placed' ? words.placed(rank, match.seats.length) : words.outcomes[kind];
    return change === undefined ? how : `${how} ${signed(change)}`;
  }
</script>

<section class="card stack" aria-labelledby={headingId}>
  <h2 id={headingId}>{words.past}</h2>
  {#if !list}
    <Pending of={first} />
  {:else}
    {#if list.matches.length}
      <ul>
        {#each list.matches as match (match.id)}
          <MatchRow {match} {games} standing={standing(match)} time={day(match.created_at)} />
        {/each}
      </ul>
    {:else}
      <p class="hint">{words.noPast}</p>
    {/if}
    {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
    {#if list.next !== null}
      <button class="button small" aria-disabled={attempt.busy} onclick={() => attempt.run(more)}>
        {home.lobby.more}
      </button>
    {/if}
    <p class="hint">{words.unlisted}</p>
  {/if}
</section>

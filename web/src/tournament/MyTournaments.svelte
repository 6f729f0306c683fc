<!-- @component The tournaments that the player organises, has entered or is invited to. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { tournamentPath, TOURNAMENTS_PATH } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import type { GameInfo, OwnTournament } from '../generated/protocol';
  import ListRow from '../home/ListRow.svelte';
  import { gameName } from '../home/shipped';
  import { words as home } from '../home/text';
  import Link from '../ui/Link.svelte';
  import { tournaments } from './api';
  import { common } from './common-text';
  import { isOver } from './situation';

  interface Props {
    games: GameInfo[];
    /** Only those that are not over, with a link to the rest. */
    current?: boolean;
    /** Is told how many are not over, and how many of those wait for an answer. */
    oncount?: (counts: { live: number; invited: number }) => void;
  }

  const { games, current = false, oncount }: Props = $props();
  const id = $props.id();

  const REFRESH_MS = 10_000;
  const AT_ONCE = 6;

  let listed = $state.raw<OwnTournament[]>([]);
  let hasOlder = $state(false);
  let wanted = $state(AT_ONCE);

  const token = $derived(guest.player?.token);
  const live = $derived(listed.filter((it) => !isOver(it)));
  const all = $derived(current ? live : [...live, ...listed.filter(isOver)]);

  $effect(() => {
    oncount?.({ live: live.length, invited: live.filter((it) => it.entry === 'invited').length });
    return () => oncount?.({ live: 0, invited: 0 });
  });

  async function read(as: string, least: number, signal: AbortSignal) {
    const found: OwnTournament[] = [];
    let before: number | null | undefined;
    do {
      const page = await guest.using(as, () => tournaments.mine(as, before));
      found.push(...page.tournaments);
      before = page.next;
    } while (before && found.length < least);
    if (!signal.aborted) [listed, hasOlder] = [found, !!before];
  }

  $effect(() => {
    const [as, least, signal] = [token, wanted, getAbortSignal()];
    if (!as) return void (listed = []);
    // The list stays as it was, and the next look may go through.
    const refresh = () => read(as, least, signal).catch(() => undefined);
    void refresh();
    const timer = setInterval(() => document.hidden || void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if all.length}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>{common.mine}</h2>
    <ul>
      {#each all.slice(0, wanted) as each (each.id)}
        {const game = $derived(
          games.find((it) => it.id === each.game) ?? { id: each.game, name: each.game },
        )}
        {const part = $derived(each.entry ? common.entries[each.entry] : common.organising)}
        <ListRow
          to={tournamentPath(each.id)}
          {game}
          standing={each.status === 'playing'
            ? common.round(each.round)
            : common.statuses[each.status]}
          urgent={each.entry === 'invited' && !isOver(each)}
        >
          {#snippet heading()}<b><bdi>{each.name}</bdi></b>{/snippet}
          <span class="hint">{gameName(game)} · {common.formats[each.format]} · {part}</span>
        </ListRow>
      {/each}
    </ul>
    {#if current && (hasOlder || listed.length > Math.min(all.length, wanted))}
      <Link to={TOURNAMENTS_PATH} class="button small">{common.all}</Link>
    {:else if hasOlder || all.length > wanted}
      <button class="button small" onclick={() => (wanted += 4 * AT_ONCE)}>
        {home.lobby.more}
      </button>
    {/if}
  </section>
{/if}

<!-- @component One round's tables, with the ways to watch and replay them. The player's own is first. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import type { Tournament, TournamentTable } from '../generated/protocol';
  import { persist } from '../net/api';
  import { explain, text } from '../text';
  import Link from '../ui/Link.svelte';
  import { tournaments } from './api';
  import { common } from './common-text';
  import ConfirmRequest from './ConfirmRequest.svelte';
  import type { Feed } from './feed.svelte';
  import { hasInName, type Field } from './field';
  import MemberLine from './MemberLine.svelte';
  import { pairingsOf, type Pairing } from './pairings';
  import { standingOf } from './situation';
  import { roundName } from './stage';
  import { words as all } from './text';

  interface Props {
    feed: Feed;
    tournament: Tournament;
    field: Field;
    /** The pairings that the tournament came with. */
    latest: Pairing[];
    organising: boolean;
    /** Only tables with a name that has this are shown. */
    sought: string;
    /** A match that the player is out of, though it may go on. */
    left: string | undefined;
  }

  const { feed, tournament, field, latest, organising, sought, left }: Props = $props();
  const id = $props.id();
  const words = all.tables;

  const AT_FIRST = 18;
  const MORE = 60;

  /** Zero follows the latest round. */
  let chosen = $state(0);
  let earlier = $state.raw<{ round: number; tables: TournamentTable[] }>();
  let problem = $state<string>();
  let wanted = $state(AT_FIRST);
  let again = $state.raw<TournamentTable>();

  const { format, round, revision, status } = $derived(tournament);
  const own = $derived(standingOf(tournament, guest.player?.id)?.entrant);
  const pairings = $derived.by(() => {
    if (!chosen) return latest.filter((it) => it.round === round || format !== 'knockout');
    if (format === 'knockout') return latest.filter((it) => it.round === chosen);
    return earlier?.round === chosen ? pairingsOf({ format, ...earlier }, field) : undefined;
  });
  const isOwn = ({ members }: Pairing) => members.some(({ entrant }) => entrant === own);
  const order = (it: Pairing) => (isOwn(it) ? 0 : it.members.length > 1 ? 1 : 2);
  const found = $derived(
    pairings
      ?.filter((it) => it.members.some(({ entrant }) => hasInName(field.get(entrant), sought)))
      .sort((a, b) => order(a) - order(b)),
  );

  $effect(() => {
    const [asked, signal] = [chosen, getAbortSignal()];
    problem = undefined;
    if (!asked || format === 'knockout') return;
    void revision;
    persist(() => tournaments.round(feed.id, asked), signal).then(
      ({ tables }) => signal.aborted || (earlier = { round: asked, tables }),
      (error) => signal.aborted || (problem = explain(error)),
    );
  });

  const canReplay = (table: TournamentTable) =>
    organising &&
    status !== 'cancelled' &&
    (!tournament.rated || table.result?.unfinished) &&
    (format !== 'knockout' || table.round === round);

  function tableName(table: Pick<TournamentTable, 'round' | 'number'>): string {
    const name = words.table(table.number);
    return table.round === (chosen || round) ? name : `${common.round(table.round)} · ${name}`;
  }

  const gameName = ({ game }: TournamentTable) =>
    game > tournament.games ? words.decider : words.game(game);
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="row">
    <h2 {id} class="grow">{words.title}</h2>
    <select aria-label={words.round} bind:value={chosen}>
      <option value={0}>{words.latest(roundName(tournament, round))}</option>
      {#each { length: round - 1 }, nth (nth)}
        <option value={round - 1 - nth}>{roundName(tournament, round - 1 - nth)}</option>
      {/each}
    </select>
  </div>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if !found}
    <p class="hint" role="status">{text.loading}</p>
  {:else}
    <ul>
      {#each found.slice(0, wanted) as pairing (`${pairing.round} ${pairing.number}`)}
        {const { members, games, playing } = $derived(pairing)}
        {const name = $derived(members.length > 1 ? tableName(pairing) : words.bye)}
        <li class={['field', { own: isOwn(pairing) }]} aria-label={name}>
          <p class="row hint">
            <span class="grow">{name}</span>
            {#if playing && status === 'playing'}<span class="live">{words.playing}</span>{/if}
            {#if games.some((it) => it.result?.unfinished)}{words.unfinished}{/if}
          </p>
          {#each members as member (member.entrant)}
            <MemberLine
              name={field.get(member.entrant)?.name ?? ''}
              member={members.length > 1 ? member : undefined}
              own={member.entrant === own}
            />
          {/each}
          {#each games as table (table.game)}
            {#if table.match}
              {const about = $derived(games.length > 1 ? `${name} · ${gameName(table)}` : name)}
              {const verb = $derived(
                table.result
                  ? words.replay
                  : isOwn(pairing) && table.match !== left
                    ? words.play
                    : words.watch,
              )}
              <div class="row links">
                {#if games.length > 1}<span class="hint">{gameName(table)}</span>{/if}
                <Link
                  to={matchPath(table.match) + (table.result ? '?at=0' : '')}
                  class="button small grow"
                  aria-label="{verb}: {about}"
                >
                  {verb}
                </Link>
                {#if canReplay(table)}
                  <button
                    class="button small quiet"
                    aria-label={all.organiser.againTitle(about)}
                    onclick={() => (again = table)}
                  >
                    {all.organiser.again}
                  </button>
                {/if}
              </div>
            {/if}
          {/each}
        </li>
      {/each}
    </ul>
    {#if found.length > wanted}
      <button class="button small" onclick={() => (wanted += MORE)}>{all.more}</button>
    {/if}
  {/if}
</section>

{#if again}
  <ConfirmRequest
    {feed}
    action="replay"
    body={{ round: again.round, number: again.number, game: again.game, match: again.match }}
    title={all.organiser.againTitle(tableName(again))}
    warning={all.organiser.againBody}
    yes={all.organiser.again}
    onclose={() => (again = undefined)}
  />
{/if}

<style>
  select {
    width: auto;
    max-width: 65%;
    height: 2.25rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: 0.5rem;
  }

  li {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    padding: 0.5rem 0.7rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  .own {
    border-color: var(--accent);
    background: var(--well);
  }

  .live {
    color: var(--accent);
    font-weight: 600;
  }

  .links {
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.25rem;
  }

  .links > :global(a) {
    min-width: fit-content;
  }
</style>

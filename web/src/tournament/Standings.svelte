<!-- @component The entrants, best first, with what parts those who are level. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { Tournament, TournamentFormat } from '../generated/protocol';
  import PlayerName from '../ui/PlayerName.svelte';
  import Tag from '../ui/Tag.svelte';
  import { tournaments } from './api';
  import ConfirmRequest from './ConfirmRequest.svelte';
  import type { Feed } from './feed.svelte';
  import { hasInName, type Field } from './field';
  import { points } from './points';
  import { isOver } from './situation';
  import { absenceWords } from './stage';
  import { words as all } from './text';

  interface Props {
    feed: Feed;
    tournament: Tournament;
    field: Field;
    organising: boolean;
    /** Only names that have this are shown. */
    sought: string;
  }

  const { feed, tournament, field, organising, sought }: Props = $props();
  const id = $props.id();
  const words = all.standings;

  const AT_FIRST = 16;
  const MORE = 100;
  const TIE_BREAKS: Record<TournamentFormat, (keyof typeof words.tieBreaks)[]> = {
    swiss: ['buchholz', 'sonneborn_berger', 'head_to_head', 'wins'],
    round_robin: ['head_to_head', 'sonneborn_berger', 'wins'],
    knockout: [],
  };

  let wanted = $state(AT_FIRST);
  let leaver = $state.raw<{ id: string; name: string }>();

  const { format, status } = $derived(tournament);
  const me = $derived(guest.player?.id);
  const started = $derived(tournament.round > 0);
  const scored = $derived(started && format !== 'knockout');
  const removes = $derived(organising && !isOver(tournament));
  /** The wins are in the record already. */
  const columns = $derived(scored ? TIE_BREAKS[format].filter((it) => it !== 'wins') : []);
  const found = $derived([...field.values()].filter((it) => hasInName(it, sought)));
  const shown = $derived(found.filter((it, nth) => nth < wanted || it.player.id === me));
  const invited = $derived(tournament.invited.filter((it) => hasInName(it, sought)));
  const title = $derived(
    status === 'finished' ? words.final : started ? words.title : words.entrants,
  );
</script>

{#snippet remove(id: string, name: string)}
  <button
    class="button small quiet"
    aria-label={all.organiser.removeName(name)}
    onclick={() => (leaver = { id, name })}
  >
    ✕
  </button>
{/snippet}

{#snippet short([letters, meaning]: string[])}
  <span aria-hidden="true" title={meaning}>{letters}</span><span class="unseen">{meaning}</span>
{/snippet}

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  {#if shown.length}
    <table aria-labelledby={id}>
      <thead class={{ unseen: !started }}>
        <tr class="hint">
          <th scope="col">{@render short(['#', words.rank])}</th>
          <th scope="col" class="name">{words.name}</th>
          {#if scored}<th scope="col">{words.points}</th>{/if}
          {#each columns as key, nth (key)}
            <th scope="col" class={{ roomy: nth > 0 }}>{@render short(words.tieBreaks[key])}</th>
          {/each}
          {#if started}
            <th scope="col" class={{ roomy: scored }}>{@render short(words.record)}</th>
          {/if}
          {#if removes}<th scope="col"><span class="unseen">{all.organiser.remove}</span></th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each shown as entrant (entrant.player.id)}
          {const { player, name, wins, draws, losses } = $derived(entrant)}
          {const absence = $derived(absenceWords(entrant))}
          <tr aria-current={player.id === me || undefined}>
            <td class="rank">{started ? entrant.rank : entrant.entrant + 1}</td>
            <th scope="row" class="name">
              <PlayerName {name} id={player.id} account={player.account} />
              {#if player.id === me}<Tag word={all.you} />{/if}
              {#if player.bot || entrant.server_bot}<Tag word={all.bot} />{/if}
              {#if absence}<small class="hint">{absence}</small>{/if}
            </th>
            {#if scored}<td><b>{points(entrant.points)}</b></td>{/if}
            {#each columns as key, nth (key)}
              <td class={['hint', { roomy: nth > 0 }]}>{points(entrant[key])}</td>
            {/each}
            {#if started}<td class={['hint', { roomy: scored }]}>{wins}–{draws}–{losses}</td>{/if}
            {#if removes}
              <td class="remove">
                {#if entrant.status !== 'removed'}{@render remove(player.id, name)}{/if}
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="hint">{field.size ? all.nobodyFound : words.nobody}</p>
  {/if}

  {#if invited.length && !isOver(tournament)}
    <h3 id="{id}-invited">{words.invited}</h3>
    <ul class="invited" aria-labelledby="{id}-invited">
      {#each invited.slice(0, wanted) as player (player.id)}
        <li class="row">
          <bdi>{player.name}</bdi>
          {#if removes}{@render remove(player.id, player.name)}{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if shown.length < found.length || invited.length > wanted}
    <button class="button small" onclick={() => (wanted += MORE)}>{all.more}</button>
  {/if}

  {#if started}
    <details>
      <summary class="label">{words.explain}</summary>
      <div class="field about">
        {#if format === 'knockout'}
          <p>{words.aboutKnockout}</p>
        {:else}
          <p>{words.aboutPoints} {format === 'swiss' ? words.aboutBye : ''}</p>
          <p>{words.aboutTies}</p>
          <ol>
            {#each TIE_BREAKS[format] as key (key)}
              {const [, name, meaning] = $derived(words.tieBreaks[key])}
              <li><b>{name}</b> · {meaning}</li>
            {/each}
          </ol>
        {/if}
      </div>
    </details>
    <div class="actions">
      <a class="button small" href={tournaments.csvAddress(feed.id, 'standings')} download>
        {words.csv}
      </a>
      <a class="button small" href={tournaments.csvAddress(feed.id, 'games')} download>
        {words.gamesCsv}
      </a>
    </div>
  {/if}
</section>

{#if leaver}
  <ConfirmRequest
    {feed}
    action="remove"
    body={{ player: leaver.id }}
    title={all.organiser.removeName(leaver.name)}
    warning={all.organiser.removeBody}
    yes={all.organiser.remove}
    onclose={() => (leaver = undefined)}
  />
{/if}

<style>
  section {
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.4rem 0.3rem;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  /* Takes the width that the figures leave, and no more. */
  .name {
    width: 100%;
    max-width: 0;
    padding-left: 0.5rem;
    text-align: left;
    white-space: normal;
  }

  small {
    white-space: nowrap;
  }

  .rank {
    font-weight: 600;
  }

  .remove {
    padding: 0;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  [aria-current] {
    background: var(--well);
  }

  .invited {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .invited li {
    gap: 0;
    min-height: 2.25rem;
    border: 1px dashed var(--line);
    border-radius: 0.6rem;
  }

  .invited bdi {
    padding: 0 0.6rem;
  }

  summary {
    padding: 0.2rem 0;
    color: var(--accent);
    cursor: pointer;
  }

  .about {
    font-size: 0.875rem;
  }

  ol {
    padding-left: 1.4rem;
    list-style: decimal;
  }

  @container (width < 30rem) {
    .roomy {
      display: none;
    }
  }

  @container (width >= 30rem) {
    .name ~ :not(.remove) {
      padding-left: 1.1rem;
    }
  }
</style>

<!-- @component A tournament's page: what to do now, then its tables and standings. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { matchPath, tournamentPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import type { GameInfo, Tournament } from '../generated/protocol';
  import Emblem from '../home/Emblem.svelte';
  import { gameName } from '../home/shipped';
  import Link from '../ui/Link.svelte';
  import Page from '../ui/Page.svelte';
  import AlertsSlot from './AlertsSlot.svelte';
  import Bracket from './Bracket.svelte';
  import { common } from './common-text';
  import type { Feed } from './feed.svelte';
  import { fieldOf } from './field';
  import Organiser from './Organiser.svelte';
  import { OwnSeat } from './own-seat.svelte';
  import OwnPart from './OwnPart.svelte';
  import { bracketOf, pairingsOf } from './pairings';
  import Share from './Share.svelte';
  import { isOver, matchOf, standingOf } from './situation';
  import { stageWords } from './stage';
  import Standings from './Standings.svelte';
  import Tables from './Tables.svelte';
  import Terms from './Terms.svelte';
  import { words } from './text';

  interface Props {
    feed: Feed;
    tournament: Tournament;
    /** Undefined if the server no longer offers it. */
    game: GameInfo | undefined;
  }

  const { feed, tournament, game }: Props = $props();
  const uid = $props.id();

  /** A larger field is given a search, and its knockout is drawn only once it is down to this. */
  const SEARCH_FROM = 24;
  const BRACKET_LINES = 32;

  let sought = $state('');

  const { id, name, format, status } = $derived(tournament);
  const named = $derived(game ?? { id: tournament.game, name: tournament.game });
  const me = $derived(guest.player?.id);
  const organising = $derived(tournament.organiser.id === me);
  const own = $derived(standingOf(tournament, me));
  const field = $derived(fieldOf(tournament));
  const pairings = $derived(pairingsOf(tournament, field));
  const bracket = $derived(
    format === 'knockout' ? bracketOf(pairings, tournament.table_size, BRACKET_LINES) : [],
  );
  const table = $derived(matchOf(tournament, me));
  const seat = new OwnSeat(() => (tournament.table_size > 2 ? table : undefined));
  const match = $derived(table === seat.left ? undefined : table);

  // Only a table that appears while the page is open is entered unasked, so Back stays possible.
  let isFirstLook = true;
  $effect(() => {
    if (match && !isFirstLook && !document.querySelector('dialog[open]'))
      untrack(() => router.go(matchPath(match)));
    isFirstLook = false;
  });
</script>

<Page title={match ? `${words.situations.seated[0]} · ${name}` : name} offline={feed.offline}>
  <div class="overview">
    <div class="stack side">
      <section class="card stack">
        <div class="row heading">
          <Emblem game={named} size={44} />
          <div class="grow">
            <h1><bdi>{name}</bdi></h1>
            <p class="hint">{gameName(named)} · {common.formats[format]}</p>
          </div>
        </div>
        <div class="row">
          <p class="label grow">{stageWords(tournament)}</p>
          <Link to="{tournamentPath(id)}?view=projector" class="button small">
            {words.share.projector}
          </Link>
        </div>
        <OwnPart {feed} {tournament} {field} left={seat.left} />
        {#if !isOver(tournament)}
          <AlertsSlot {id} {organising} entered={own?.status === 'active'} />
        {/if}
      </section>
      {#if organising && !isOver(tournament)}<Organiser {feed} {tournament} {game} />{/if}
      {#if organising && status === 'open'}<Share {tournament} />{/if}
    </div>

    <div class="stack results">
      {#if field.size > SEARCH_FROM}
        <input type="search" aria-label={words.find} placeholder={words.find} bind:value={sought} />
      {/if}
      {#if bracket.length}
        <section class="card stack">
          <h2 id={uid}>{words.tables.bracket}</h2>
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
          <div class="scroller" role="region" aria-labelledby={uid} tabindex="0">
            <Bracket {tournament} {field} columns={bracket} own={own?.entrant} />
          </div>
        </section>
      {/if}
      <Standings {feed} {tournament} {field} {organising} {sought} />
      {#if tournament.round > 0}
        <Tables
          {feed}
          {tournament}
          {field}
          latest={pairings}
          {organising}
          {sought}
          left={seat.left}
        />
      {/if}
    </div>

    <div class="stack rest">
      {#if !(organising && status === 'open')}<Share {tournament} />{/if}
      <Terms {tournament} {game} />
    </div>
  </div>
</Page>

<style>
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
    max-width: 40rem;
    margin: 0 auto;
    padding: 0 0.75rem 2rem;
  }

  .heading {
    align-items: start;
    gap: 0.75rem;
  }

  h1 {
    font-size: 1.45rem;
  }

  [type='search'] {
    background: var(--card);
  }

  .scroller {
    position: relative;
    overflow-x: auto;
    font-size: 0.875rem;
  }

  @media (width >= 56rem) {
    .overview {
      grid-template: auto 1fr / clamp(20rem, 32%, 25rem) minmax(0, 1fr);
      max-width: 80rem;
      padding-top: 0.5rem;
    }

    .results {
      grid-area: 1 / 2 / 3;
    }
  }
</style>

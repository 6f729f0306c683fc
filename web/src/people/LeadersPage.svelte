<!-- @component The best players at one game. The address keeps the game, and whether bots show. -->
<script lang="ts">
  import { leadersPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import Emblem from '../home/Emblem.svelte';
  import { featured, gameName } from '../home/shipped';
  import { api } from '../net/api';
  import { text } from '../text';
  import Column from '../ui/Column.svelte';
  import Link from '../ui/Link.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import Pending from '../ui/Pending.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { Reading } from '../ui/reading.svelte';
  import Tag from '../ui/Tag.svelte';
  import { words as common } from '../ui/text';
  import { people } from './api';
  import RatingTable from './RatingTable.svelte';
  import { words } from './text';

  const { chosen }: { chosen: string | undefined } = $props();

  const list = new Reading(() => api.games);
  const games = $derived(list.value?.games.filter((it) => it.max_seats > 1) ?? []);
  const busiest = new Reading(() => (chosen || !games.length ? undefined : findBusiest));
  const game = $derived(games.find(({ id }) => id === (chosen ?? busiest.value)));
  const bots = $derived(router.query.bots !== 'no');
  const board = new Reading(() => game && people.leaders.bind(null, game.id, bots));
  const title = $derived(game ? words.leadersOf(gameName(game)) : common.leaders);

  /** The id of the game that has the most players on its leaderboard. */
  async function findBusiest() {
    const boards = await Promise.all(games.map(({ id }) => people.leaders(id, true)));
    const sizes = boards.map(({ leaders }) => leaders.length);
    const most = Math.max(...sizes);
    return featured(games.filter((_, nth) => sizes[nth] === most))?.id;
  }

  function showCurrent(nav: HTMLElement) {
    void game;
    nav.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
</script>

<Page {title}>
  {#if list.value && !game && (chosen || !games.length)}
    <Message {...text.lost} />
  {:else}
    <Column>
      <section class="card stack">
        <h1>{common.leaders}</h1>
        {#if game}
          <nav class="actions" aria-label={words.game} {@attach showCurrent}>
            {#each games as each (each.id)}
              <Link
                to={leadersPath(each.id) + (bots ? '' : '?bots=no')}
                class="button small"
                aria-current={each === game ? 'page' : undefined}
              >
                <Emblem game={each} size={24} />{gameName(each)}
              </Link>
            {/each}
          </nav>
          <label class="row label">
            <input
              type="checkbox"
              bind:checked={() => bots, (shown) => router.amend({ bots: shown ? null : 'no' })}
            />
            {words.withBots}
          </label>
        {/if}
        {#if !board.value}
          <Pending of={game ? board : list.value ? busiest : list} />
        {:else if board.value.leaders.length}
          <RatingTable
            caption={title}
            heading={words.player}
            rows={board.value.leaders}
            isOwn={({ player }) => player.id === guest.player?.id}
          >
            {#snippet subject({ player }, index)}
              <b class="place">{index + 1}</b>
              <span>
                <PlayerName name={player.name} id={player.id} account />
                {#if player.bot}<Tag word={words.bot} />{/if}
              </span>
            {/snippet}
          </RatingTable>
        {:else}
          <p class="hint">{words.noLeaders}</p>
        {/if}
      </section>
    </Column>
  {/if}
</Page>

<style>
  nav :global([aria-current]) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }

  .place {
    min-width: 1.1rem;
    flex: none;
  }

  /* Many games in rows would push the table off a phone. */
  @media (width < 36rem) {
    nav {
      flex-wrap: nowrap;
      margin: -0.25rem -1rem;
      padding: 0.25rem 1rem;
      overflow-x: auto;
    }

    nav > :global(a) {
      flex: none;
    }
  }
</style>

<!-- @component What anyone may know about a player. -->
<script lang="ts">
  import { ACCOUNT_PATH, leadersPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import Emblem from '../home/Emblem.svelte';
  import { gameName } from '../home/shipped';
  import PlayedWith from '../invite/PlayedWith.svelte';
  import { api } from '../net/api';
  import { isRefusal } from '../net/refusal';
  import { text } from '../text';
  import { day } from '../text/language';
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
  import PastMatches from './PastMatches.svelte';
  import RatingTable from './RatingTable.svelte';
  import { words } from './text';

  const { id }: { id: string } = $props();

  const reading = new Reading(() => () => Promise.all([people.profile(id), api.games()]));
  const profile = $derived(reading.value?.[0]);
  const games = $derived(reading.value?.[1].games ?? []);
  const missing = $derived(isRefusal(reading.error, 'not_found', 'bad_request'));
  const own = $derived(id === guest.player?.id);
  const name = $derived(own ? guest.name : profile?.player.name);

  const gameOf = (game: string) => games.find((it) => it.id === game) ?? { id: game, name: game };
</script>

<Page title={missing ? words.missing.title : (name ?? text.loading)}>
  {#if missing}
    <Message {...words.missing} />
  {:else if !profile}
    <Column><div class="card"><Pending of={reading} /></div></Column>
  {:else}
    {const { player, owner, bots, ratings } = $derived(profile)}
    {const account = $derived(own ? guest.hasAccount : player.account)}
    <Column>
      <section class="card field">
        <div class="row">
          <h1><bdi>{name}</bdi></h1>
          {#if player.bot}<Tag word={words.bot} />{/if}
          {#if !account}<Tag word={words.guest} />{/if}
          {#if own}<Link to={ACCOUNT_PATH} class="button small">{common.settings}</Link>{/if}
        </div>
        <p class="hint">{words.since(day(profile.created_at))}</p>
        {#if owner}<p>{words.owner}<PlayerName name={owner.name} id={owner.id} account /></p>{/if}
        {#if bots.length}
          <p>
            {words.bots}{#each bots as bot, nth (bot.id)}{nth ? words.comma : ''}<PlayerName
                name={bot.name}
                id={bot.id}
                account
              />{/each}
          </p>
        {/if}
      </section>

      <section class="card stack">
        <h2>{words.ratings}</h2>
        {#if ratings.length}
          <RatingTable
            caption={words.ratings}
            heading={words.game}
            rows={ratings.map((rating) => ({ rating }))}
          >
            {#snippet subject({ rating: { game } })}
              <Emblem game={gameOf(game)} size={28} />
              <Link to={leadersPath(game)}>{gameName(gameOf(game))}</Link>
            {/snippet}
          </RatingTable>
        {:else}
          <p class="hint">{account ? words.unrated : words.guestsUnrated}</p>
        {/if}
      </section>

      {#if own}<PlayedWith />{/if}
      <PastMatches {id} {games} />
    </Column>
  {/if}
</Page>

<style>
  .row > :global(.button) {
    flex: none;
    margin-left: auto;
  }
</style>

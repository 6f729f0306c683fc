<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { emblemOf } from '../games/registry';
  import type { GameInfo, Summary } from '../generated/protocol';
  import { seatNames } from '../match/names';
  import { api, persist } from '../net/api';
  import { isRefusal } from '../net/refusal';
  import { explain } from '../text';
  import { words } from './text';
  import { list } from '../text/language';
  import Link from '../ui/Link.svelte';

  const { games }: { games: GameInfo[] } = $props();

  let matches = $state.raw<Summary[]>([]);
  let problem = $state<string>();

  $effect(() => {
    const token = guest.player?.token;
    if (!token) return;
    const signal = getAbortSignal();
    persist(() => api.myMatches(token), signal).then(
      (page) => (matches = page.matches),
      (error) => {
        if (isRefusal(error, 'unauthorized')) guest.forget(token);
        else if (!signal.aborted) problem = explain(error);
      },
    );
  });
</script>

{#if matches.length || problem}
  <section class="card stack">
    <h2>{words.mine}</h2>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <ul>
      {#each matches as match (match.id)}
        <li>
          <Link to={matchPath(match.id)} class="row">
            <img src={emblemOf(match.game)} alt="" width="40" height="40" />
            <span class="grow field">
              <b>{games.find((game) => game.id === match.game)?.name ?? match.game}</b>
              <span class="hint clip">{list(seatNames(match.seats))}</span>
            </span>
            <span class="hint">
              {match.status === 'waiting' ? words.waiting : words.playing}
            </span>
          </Link>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li :global(a) {
    gap: 0.75rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }

  li:hover b {
    text-decoration: underline;
  }

  .field {
    gap: 0;
  }
</style>

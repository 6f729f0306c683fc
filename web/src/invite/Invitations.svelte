<!-- @component The tables at which a seat is kept for the player, each to accept or decline. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { matchPath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import { router } from '../app/router.svelte';
  import type { GameInfo, Summary } from '../generated/protocol';
  import MatchRow from '../home/MatchRow.svelte';
  import { api } from '../net/api';
  import { Attempt } from '../ui/attempt.svelte';
  import { words } from './text';

  const { games, tables }: { games: GameInfo[]; tables: Summary[] } = $props();
  const id = $props.id();
  const attempt = new Attempt();

  const AT_FIRST = 3;

  /** By the summary that was on show, so that a new invitation to the same table shows again. */
  const declined = new SvelteSet<Summary>();
  let all = $state(false);

  const open = $derived(tables.filter((table) => !declined.has(table)));
  const shown = $derived(all ? open : open.slice(0, AT_FIRST));

  async function accept({ id }: Summary) {
    await guest.signed((token) => api.join(token, id, {}));
    router.go(matchPath(id));
  }

  async function decline({ id }: Summary) {
    await guest.signed((token) => api.decline(token, id));
    for (const table of tables) if (table.id === id) declined.add(table);
  }
</script>

{#if open.length}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>{words.invitations}</h2>
    {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
    <ul>
      {#each shown as match (match.id)}
        <MatchRow {match} {games} standing={words.invited}>
          <div class="actions">
            <button
              class="button small main"
              aria-disabled={attempt.busy}
              onclick={() => attempt.run(() => accept(match))}
            >
              {words.accept}
            </button>
            <button
              class="button small"
              aria-disabled={attempt.busy}
              onclick={() => attempt.run(() => decline(match))}
            >
              {words.decline}
            </button>
          </div>
        </MatchRow>
      {/each}
    </ul>
    {#if shown.length < open.length}
      <button class="button small" onclick={() => (all = true)}>{words.more}</button>
    {/if}
  </section>
{/if}

<style>
  .actions {
    padding-bottom: 0.55rem;
  }
</style>

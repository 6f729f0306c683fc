<!-- @component The player's tournaments, and the form that makes another. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import { api } from '../net/api';
  import AboutGuests from '../ui/AboutGuests.svelte';
  import Column from '../ui/Column.svelte';
  import Page from '../ui/Page.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { common } from './common-text';
  import MyTournaments from './MyTournaments.svelte';
  import NewTournament from './NewTournament.svelte';
  import { words } from './text';

  const list = new Reading(() => api.games);
  const games = $derived(list.value?.games.filter((it) => it.max_seats > 1));
</script>

<Page title={common.title}>
  <Column>
    <section class="card stack">
      <div class="field">
        <h1>{words.form.title}</h1>
        <p class="hint">{words.form.lead}</p>
      </div>
      {#if door.barred}
        <AboutGuests />
      {:else if !games}
        <Pending of={list} />
      {:else if games.length}
        <NewTournament {games} />
      {:else}
        <p role="alert">{words.form.noGames}</p>
      {/if}
    </section>
    {#if games}<MyTournaments {games} />{/if}
  </Column>
</Page>

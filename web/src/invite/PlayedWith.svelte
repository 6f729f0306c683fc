<!-- @component The people in the player's recent matches, for their own profile. -->
<script lang="ts">
  import { day } from '../text/language';
  import Pending from '../ui/Pending.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { readPlayedWith } from './api';
  import { words } from './text';

  const id = $props.id();
  const playedWith = readPlayedWith();

  const AT_FIRST = 8;

  let all = $state(false);
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{words.playedWith}</h2>
  {#if !playedWith.value}
    <Pending of={playedWith} />
  {:else}
    {const { people } = $derived(playedWith.value)}
    {#if !people.length}<p class="hint">{words.nobody}</p>{/if}
    <ul class="stack">
      {#each all ? people : people.slice(0, AT_FIRST) as { player, matches, last_at } (player.id)}
        <li class="row">
          <span class="grow"><PlayerName name={player.name} id={player.id} account /></span>
          <span class="hint">{words.together(matches)} · {day(last_at)}</span>
        </li>
      {/each}
    </ul>
    {#if !all && people.length > AT_FIRST}
      <button class="button small" onclick={() => (all = true)}>{words.more}</button>
    {/if}
  {/if}
</section>

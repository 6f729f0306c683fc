<!-- @component Says that the server has refused this browser's player, and what can be done. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import { guest } from '../app/guest.svelte';
  import { text } from '../text';
  import { words } from './text';
</script>

{#if guest.loss}
  {const { cause, player } = $derived(guest.loss)}
  <div class="callout row" role="alert">
    <p><bdi>{words.lost[cause](player.name)}</bdi></p>
    {#if cause === 'banned'}
      <button class="button small" onclick={() => guest.leave()}>{words.signOut}</button>
    {:else}
      {#if cause === 'signedOut'}
        <button class="button small main" onclick={() => (door.way = 'signIn')}>
          {words.signInAgain}
        </button>
      {/if}
      <button class="button small" aria-label={text.close} onclick={() => (guest.loss = null)}>
        ✕
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
    justify-content: end;
    width: min(40.5rem, 100% - 1.5rem);
    margin: 0 auto 0.5rem;
  }

  p {
    flex: 1 1 16rem;
  }
</style>

<script lang="ts">
  import { onMount } from 'svelte';
  import { emblemOf } from '../games/registry';
  import { words as home } from '../home/text';
  import { duration } from '../match/duration';
  import { words } from './text';
  import type { Ticket } from './ticket.svelte';

  const { ticket, name }: { ticket: Ticket; name: string } = $props();

  let waited = $state(0);

  const { game, seats, rated } = $derived(ticket.wish);
  const terms = $derived([name, seats && words.players(seats), rated && home.terms.rated]);

  onMount(() => {
    const timer = setInterval(
      () => (waited = Math.round((Date.now() - ticket.since) / 1000)),
      1000,
    );
    return () => clearInterval(timer);
  });
</script>

<div class="stack wait">
  <img src={emblemOf(game)} alt="" width="64" height="64" />
  <div>
    <h3 tabindex="-1" {@attach (heading) => heading.focus()}>{words.looking}</h3>
    <p class="hint">{terms.filter(Boolean).join(' · ')}</p>
  </div>
  <p role="timer" aria-label={words.waited}>{duration(waited * 1000)}</p>
</div>
<div class="field" role="status">
  {#if ticket.trouble}
    <p class="callout">{ticket.trouble} {words.stillTrying}</p>
  {:else if ticket.botsOffered}
    <p class="callout">{rated ? words.offerUnrated : words.offer}</p>
  {/if}
</div>
<div class="actions">
  {#if ticket.botsOffered}
    <button
      class="button main"
      aria-disabled={ticket.intent !== 'wait'}
      onclick={() => ticket.want('bots')}
    >
      {words.accept}
    </button>
  {/if}
  <button
    class="button"
    aria-disabled={ticket.intent === 'cancel'}
    onclick={() => ticket.want('cancel')}
  >
    {words.stop}
  </button>
</div>

<style>
  .wait {
    justify-items: center;
    text-align: center;
  }

  img {
    animation: bob 1.2s ease-in-out infinite alternate;
  }

  h3 {
    font-size: 1.15rem;
    outline: none;
  }

  [role='timer'] {
    font-size: 1.5rem;
    font-variant-numeric: tabular-nums;
  }

  @keyframes bob {
    to {
      translate: 0 -0.4rem;
    }
  }
</style>

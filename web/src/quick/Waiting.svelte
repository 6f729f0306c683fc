<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameInfo } from '../generated/protocol';
  import Emblem from '../home/Emblem.svelte';
  import { gameName } from '../home/shipped';
  import { words as home } from '../home/text';
  import { duration } from '../match/duration';
  import { words } from './text';
  import type { Ticket } from './ticket.svelte';

  const { ticket, game }: { ticket: Ticket; game: GameInfo } = $props();

  let waited = $state(0);

  const { seats, rated } = $derived(ticket.wish);
  const terms = $derived([
    gameName(game),
    seats && words.players(seats),
    rated && home.terms.rated,
  ]);

  onMount(() => {
    const timer = setInterval(
      () => (waited = Math.round((Date.now() - ticket.since) / 1000)),
      1000,
    );
    return () => clearInterval(timer);
  });
</script>

<div class="stack wait">
  <div class="bob"><Emblem {game} size={64} /></div>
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

  .bob {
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

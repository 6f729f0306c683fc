<!-- @component A live match in whichever state it is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { link } from '../app/link.svelte';
  import { text } from '../text';
  import Loading from '../ui/Loading.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import type { LiveMatch } from './live.svelte';
  import Notices from './Notices.svelte';
  import Resign from './Resign.svelte';
  import Standings from './Standings.svelte';
  import WaitingRoom from '../room/WaitingRoom.svelte';

  const { match }: { match: LiveMatch } = $props();
  const words = text.match;

  const mine = $derived(match.seatsOf(guest.player?.id));
  const viewpoint = $derived(mine.join());
  const status = $derived(match.frame?.status);
  const name = $derived(match.game?.name ?? match.summary.game);
  const myTurn = $derived(match.waiting.some((seat) => mine.includes(seat)));

  const deadEnd = $derived.by(() => {
    if (match.refusal) return match.refusal.code === 'not_found' ? words.missing : words.unloaded;
    if (status === 'failed') return words.failed(match.frame?.failed_entry ?? null);
    return status === 'abandoned' ? words.abandoned : null;
  });

  $effect(() => {
    // A new list of the same seats is no reason to watch afresh.
    void viewpoint;
    return untrack(() => match.follow(mine));
  });
</script>

{#snippet outcome(score?: (seat: number) => string)}
  <Standings table={match} id={match.summary.id} {score} />
{/snippet}

<Page title={myTurn ? words.yourTurn : name} offline={link.state === 'lost'}>
  {#snippet tools()}
    {#if status === 'playing'}
      {#if match.seat === null}
        <span class="hint">{words.watching}</span>
      {:else}
        <Resign {match} seat={match.seat} />
      {/if}
    {/if}
  {/snippet}

  {#if deadEnd}
    <Message {...deadEnd} />
  {:else if !status}
    <Loading />
  {:else if status === 'waiting'}
    <WaitingRoom {match} {name} seated={mine.length > 0} />
  {:else if match.game}
    <div class="table">
      <h1 class="unseen">{name}</h1>
      <Notices {match} {mine} />
      <match.game.Table table={match} {outcome} />
    </div>
  {:else}
    <Message {...words.noView} />
  {/if}
</Page>

<style>
  /* On a wide screen a game gets exactly the height that the notices leave. */
  @media (width >= 64rem) {
    .table {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      height: max(100dvh - var(--bar), 38rem);
    }
  }
</style>

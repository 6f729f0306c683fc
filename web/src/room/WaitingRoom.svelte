<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { api } from '../net/api';
  import { text } from '../text';
  import { Attempt } from '../ui/attempt.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Harbour from '../ui/Harbour.svelte';
  import NameField from '../ui/NameField.svelte';
  import Invitation from './Invitation.svelte';
  import type { LiveMatch } from '../match/live.svelte';
  import SeatLabel from '../match/SeatLabel.svelte';
  import { words } from './text';

  interface Props {
    match: LiveMatch;
    name: string;
    seated: boolean;
    talk?: Snippet;
  }

  const { match, name, seated, talk }: Props = $props();
  const attempt = new Attempt();

  const { id, creator, needs_code } = $derived(match.summary);
  const hosting = $derived(creator === guest.player?.id);
  const open = $derived(match.seats.filter(({ player, bot }) => !player && !bot).length);

  let code = $state('');
  let cancelling = $state(false);

  function join(submit: SubmitEvent) {
    submit.preventDefault();
    attempt.run(() => guest.signed((token) => api.join(token, id, needs_code ? { code } : {})));
  }
</script>

<section class="card">
  <div class="scene"><Harbour strip /></div>
  <div class="stack">
    <h1>{name}</h1>
    <p role="status">{words.open(open)}</p>
    <ul aria-label={text.match.players}>
      {#each match.seats as { player, bot }, seat (seat)}
        <li class={{ open: !player && !bot }}><SeatLabel table={match} {seat} /></li>
      {/each}
    </ul>

    {#if !seated}
      <form class="stack" onsubmit={join}>
        <NameField />
        {#if needs_code}
          <label class="field">
            <span class="label">{words.code}</span>
            <input bind:value={code} required autocomplete="off" />
          </label>
        {/if}
        <button class="button main" disabled={attempt.busy}>{words.join}</button>
        <p class="hint">{words.orWatch}</p>
      </form>
    {/if}
    {#if seated || hosting}<Invitation {id} />{/if}
    {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
    {#if hosting}
      <button class="button small" onclick={() => (cancelling = true)}>{words.cancel}</button>
    {/if}
    {@render talk?.()}
  </div>
</section>

{#if cancelling}
  <Confirm
    title={words.cancel}
    body={words.cancelBody}
    yes={words.cancel}
    no={words.keep}
    onconfirm={() => attempt.run(() => guest.signed((token) => api.cancel(token, id)))}
    onclose={() => (cancelling = false)}
  />
{/if}

<style>
  section {
    width: min(32rem, 100% - 1.5rem);
    margin: 2vh auto;
    padding: 0;
    overflow: hidden;
  }

  section > .stack {
    padding: 1.25rem;
  }

  .scene {
    aspect-ratio: 5 / 2;
  }

  li {
    --token: 2rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }

  .open {
    color: var(--soft);
    font-style: italic;
  }

  .open :global(svg) {
    opacity: 0.3;
  }

  .small {
    justify-self: start;
  }
</style>

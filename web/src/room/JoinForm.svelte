<!-- @component The way to a seat, for somebody who has none. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import { keepDraft } from '../app/drafts.svelte';
  import { guest } from '../app/guest.svelte';
  import type { SeatInfo, Summary } from '../generated/protocol';
  import { api } from '../net/api';
  import AboutGuests from '../ui/AboutGuests.svelte';
  import { Attempt } from '../ui/attempt.svelte';
  import Doors from '../ui/Doors.svelte';
  import NameField from '../ui/NameField.svelte';
  import { note } from './notes';
  import { isFree } from './seats';
  import { words } from './text';

  const { summary, seats }: { summary: Summary; seats: readonly SeatInfo[] } = $props();
  const attempt = new Attempt();

  const draft = keepDraft('join code', (): string => code);

  let code = $state(draft ?? '');

  const expected = $derived(seats.some((it) => it.kept_for === guest.player?.id));
  const decline = () => attempt.run(() => guest.signed((token) => api.decline(token, summary.id)));

  function join(submit: SubmitEvent) {
    submit.preventDefault();
    const body = code.trim() ? { code: code.trim() } : {};
    // The invitation shows it as soon as there is a seat, which may be before the reply.
    note(summary.id, body);
    attempt.run(() => guest.signed((token) => api.join(token, summary.id, body)));
  }
</script>

{#if door.barred}
  <AboutGuests />
{:else if summary.rated && !guest.hasAccount && seats.some(isFree)}
  <p class="callout">{words.accountsOnly}</p>
  <Doors />
  <p class="hint">{words.orWatch}</p>
{:else if expected || seats.some(isFree)}
  <form class="stack" onsubmit={join}>
    <NameField />
    {#if summary.needs_code && !expected}
      <label class="field">
        <span class="label">{words.code}</span>
        <input
          bind:value={code}
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
        />
      </label>
    {/if}
    {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
    <button class="button main" aria-disabled={attempt.busy}>{words.join}</button>
    {#if expected}
      <button type="button" class="button" aria-disabled={attempt.busy} onclick={decline}>
        {words.decline}
      </button>
    {/if}
    <p class="hint">{words.orWatch}</p>
  </form>
{:else}
  <p class="callout">{words.allKept}</p>
{/if}

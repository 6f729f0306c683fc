<!-- @component The player's webhook for one thing: adding it, testing it, and how it is doing. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { Webhook } from '../generated/protocol';
  import { languageTag } from '../text/language';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { alerts, type Subject } from './api';
  import { AlertsAttempt, whyUndelivered } from './attempt';
  import { words as all } from './text';

  const { token, of = {} }: { token: string; of?: Subject } = $props();
  const words = all.webhook;
  const id = $props.id();
  const attempt = new AlertsAttempt();
  const when = new Intl.DateTimeFormat(languageTag, { dateStyle: 'medium', timeStyle: 'short' });

  const isOwn = (it: Webhook) =>
    (it.match ?? undefined) === of.match && (it.tournament ?? undefined) === of.tournament;
  const stored = new Reading(() => {
    const holder = token;
    return async () => (await guest.using(holder, alerts.webhooks)).webhooks.find(isOwn) ?? null;
  });
  const hook = $derived(stored.value);
  const purpose = $derived(of.match ? 'match' : of.tournament ? 'tournament' : 'player');

  let url = $state('');
  let open = $state(false);

  // One that is failing must be seen.
  $effect(() => {
    if (hook) open = true;
  });

  async function test(it: Webhook) {
    stored.value = {
      ...it,
      last: await guest.using(token, () => alerts.testWebhook(token, it.id)),
    };
  }

  async function add() {
    const added = await guest.using(token, () => alerts.setWebhook(token, url, of));
    [stored.value, url] = [added, ''];
    await test(added);
  }

  async function remove(it: Webhook) {
    await guest.using(token, () => alerts.deleteWebhook(token, it.id));
    stored.value = null;
  }
</script>

<details bind:open>
  <summary>{words.title}</summary>
  <div class="stack">
    <p class="hint">{words.purpose[purpose]}</p>
    {#if hook === undefined}
      <Pending of={stored} />
    {:else if hook}
      <p class={hook.last?.ok === false ? 'problem' : 'hint'} role="status">
        {words.goesTo(hook.host)}
        {#if hook.last?.ok}
          {words.delivered(when.format(hook.last.at))}
        {:else if hook.last}
          {words.failed(when.format(hook.last.at))}
          {whyUndelivered(hook.last)}
        {/if}
      </p>
      <div class="actions">
        <button
          class="button"
          aria-disabled={attempt.busy}
          onclick={() => attempt.run(() => test(hook))}
        >
          {words.test}
        </button>
        <button
          class="button"
          aria-disabled={attempt.busy}
          onclick={() => attempt.run(() => remove(hook))}
        >
          {words.remove}
        </button>
      </div>
    {:else}
      <form class="field" onsubmit={attempt.submits(add)}>
        <label class="label" for={id}>{words.address}</label>
        <div class="row">
          <input
            {id}
            class="grow"
            inputmode="url"
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            placeholder="https://"
            aria-describedby="{id}-hint"
            bind:value={url}
          />
          <button class="button" aria-disabled={attempt.busy}>{words.add}</button>
        </div>
        <p class="hint" id="{id}-hint">{words.where}</p>
      </form>
    {/if}
    {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  </div>
</details>

<style>
  summary {
    padding: 0.6rem 0;
    font-weight: 600;
    cursor: pointer;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { matchPath, root } from '../app/address';
  import { api, persist } from '../net/api';
  import { explain } from '../text';
  import { invitationRoot } from './invitation';
  import { notesOn } from './notes';
  import QrCode from './QrCode.svelte';
  import { words } from './text';

  const { id, needsCode = false }: { id: string; needsCode?: boolean } = $props();
  const fieldId = $props.id();

  let target = $state.raw<ReturnType<typeof invitationRoot>>();
  let field = $state<HTMLInputElement>();
  let note = $state('');

  const code = $derived(needsCode && notesOn(id).code);

  onMount(() => {
    persist(api.server, getAbortSignal()).then(
      (server) => (target = invitationRoot(server, root)),
      (error) => (note = explain(error)),
    );
  });

  async function copy() {
    if (!field) return;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      note = words.copied;
    } catch {
      // Plain HTTP has no clipboard API.
      note = document.execCommand('copy') ? words.copied : words.copyByHand;
    }
  }
</script>

<div class="stack">
  {#if target}
    {const link = $derived(target.url + matchPath(id))}
    <div class="field">
      <div class="row">
        <label class="label grow" for={fieldId}>{words.link}</label>
        <p class="label" role="status">{note}</p>
      </div>
      <div class="row">
        <input
          id={fieldId}
          class="grow"
          readonly
          value={link}
          bind:this={field}
          onfocus={() => field?.select()}
        />
        <button class="button main" onclick={copy}>{words.copy}</button>
      </div>
    </div>
    <div class="row scan">
      <QrCode content={link} label={words.qr} />
      <div class="stack grow hint">
        {#if target.shared}
          <p>{words.scan}</p>
        {:else}
          <p>{words.onlyHere} <code>--listen 0.0.0.0:{root.port || 8080}</code></p>
        {/if}
        {#if code}
          <p>{words.tellCode} <bdi class="code">{code}</bdi></p>
        {:else if needsCode}
          <p>{words.tellSomeCode}</p>
        {/if}
      </div>
    </div>
  {:else if note}
    <p class="problem" role="alert">{note}</p>
  {/if}
</div>

<style>
  .scan {
    gap: 1rem;
  }

  code {
    display: block;
  }

  .code {
    display: block;
    color: var(--ink);
    font: 600 1.25rem var(--display);
  }
</style>

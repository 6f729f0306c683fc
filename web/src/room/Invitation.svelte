<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { matchPath, root } from '../app/address';
  import { api, persist } from '../net/api';
  import { explain } from '../text';
  import CopyField from '../ui/CopyField.svelte';
  import { invitationRoot } from './invitation';
  import { notesOn } from './notes';
  import QrCode from './QrCode.svelte';
  import { words } from './text';

  const { id, needsCode = false }: { id: string; needsCode?: boolean } = $props();

  let target = $state.raw<ReturnType<typeof invitationRoot>>();
  let problem = $state('');

  const code = $derived(needsCode && notesOn(id).code);

  onMount(() => {
    persist(api.server, getAbortSignal()).then(
      (server) => (target = invitationRoot(server, root)),
      (error) => (problem = explain(error)),
    );
  });
</script>

<div class="stack">
  {#if target}
    {const link = $derived(target.url + matchPath(id))}
    <CopyField label={words.link} value={link} />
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
  {:else if problem}
    <p class="problem" role="alert">{problem}</p>
  {/if}
</div>

<style>
  .scan {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 1rem;
  }

  .scan > .grow {
    flex-basis: 8.5rem;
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

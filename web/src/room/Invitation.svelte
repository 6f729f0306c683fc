<script lang="ts">
  import { getAbortSignal, onMount } from 'svelte';
  import { matchPath, root } from '../app/address';
  import { api, persist } from '../net/api';
  import { explain } from '../text';
  import { invitationRoot } from './invitation';
  import { words } from './text';

  const { id }: { id: string } = $props();

  let target = $state.raw<ReturnType<typeof invitationRoot>>();
  let field = $state<HTMLInputElement>();
  let note = $state('');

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

<div class="field">
  {#if target}
    <label class="label" for="invitation">{words.link}</label>
    <div class="row">
      <input
        id="invitation"
        class="grow"
        readonly
        value={target.url + matchPath(id)}
        bind:this={field}
        onfocus={() => field?.select()}
      />
      <button class="button main" onclick={copy}>{words.copy}</button>
    </div>
    {#if !target.shared}<p class="hint">{words.onlyHere}</p>{/if}
  {/if}
  <p class="label" role="status">{note}</p>
</div>

<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import NameField from '../ui/NameField.svelte';
  import type { Chat } from './chat.svelte';
  import { text } from './text';

  const { chat }: { chat: Chat } = $props();

  /** The server's limit, which it enforces. The field takes more, so that no paste is cut short. */
  const MOST = 500;
  const length = $derived([...chat.draft.trim()].length);

  function send(submit: SubmitEvent) {
    submit.preventDefault();
    chat.send();
  }
</script>

<form class="field" onsubmit={send}>
  <div class="row">
    <input
      aria-label={text.field}
      placeholder={text.placeholder}
      autocomplete="off"
      enterkeyhint="send"
      dir="auto"
      bind:value={() => chat.draft, (draft) => chat.write(draft)}
    />
    <button class="button small" aria-busy={chat.sending.busy}>{text.send}</button>
  </div>
  {#if length > MOST * 0.8}
    <p class={length > MOST ? 'problem' : 'hint'}>{text.length(length, MOST)}</p>
  {/if}
  {#if !guest.player && chat.draft}<NameField />{/if}
  {#if chat.sending.problem}<p class="problem" role="alert">{chat.sending.problem}</p>{/if}
</form>

<style>
  input {
    height: 2.25rem;
  }

  button {
    flex: none;
  }

  [aria-busy='true'] {
    color: var(--soft);
  }

  p {
    font-size: 0.8rem;
  }
</style>

<!-- @component Takes a roster as it is pasted. The server reads it. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import type { Feed } from './feed.svelte';
  import { TournamentRequest } from './request.svelte';
  import { words as all } from './text';

  const { feed, onclose }: { feed: Feed; onclose: () => void } = $props();
  const id = $props.id();
  const words = all.organiser;
  const request = new TournamentRequest();

  let roster = $state('');

  async function add(submit: SubmitEvent) {
    submit.preventDefault();
    if (await request.send(feed, 'roster', { roster })) onclose();
  }
</script>

<Dialog title={words.roster} problem={request.problem} holdsDraft {onclose}>
  <form class="stack" onsubmit={add}>
    <div class="field">
      <label class="label" for={id}>{words.rosterLabel}</label>
      <p class="hint" id="{id}-hint">{words.rosterHint}</p>
      <textarea
        {id}
        aria-describedby="{id}-hint"
        required
        rows="7"
        autocapitalize="off"
        spellcheck="false"
        bind:value={roster}></textarea>
    </div>
    <button class="button main" aria-disabled={request.busy}>{words.add}</button>
  </form>
</Dialog>

<style>
  textarea {
    width: 100%;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>

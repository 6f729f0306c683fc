<!-- @component Asks before an organiser's action on one entrant or table, and stays to show a refusal. -->
<script lang="ts" generics="A extends Action">
  import Dialog from '../ui/Dialog.svelte';
  import type { Action, BodyOf } from './api';
  import type { Feed } from './feed.svelte';
  import { TournamentRequest } from './request.svelte';
  import { words } from './text';

  interface Props {
    feed: Feed;
    action: A;
    body: BodyOf<A>;
    title: string;
    warning: string;
    yes: string;
    onclose: () => void;
  }

  const { feed, action, body, title, warning, yes, onclose }: Props = $props();
  const request = new TournamentRequest();

  async function confirm() {
    if (await request.send(feed, action, body)) onclose();
  }
</script>

<Dialog {title} problem={request.problem} {onclose}>
  <p>{warning}</p>
  <div class="actions">
    <button class="button" onclick={onclose}>{words.organiser.keep}</button>
    <button class="button danger" aria-disabled={request.busy} onclick={confirm}>{yes}</button>
  </div>
</Dialog>

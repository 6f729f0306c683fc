<!-- @component A table that never started. A rematch leads back to where another can be offered. -->
<script lang="ts">
  import { matchPath } from '../app/address';
  import Link from '../ui/Link.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import { notesOn } from './notes';
  import { words } from './text';

  const { id }: { id: string } = $props();

  const { follows } = $derived(notesOn(id));
  const message = $derived(follows ? words.rematchCancelled : words.cancelled);
</script>

<Page title={message.title}>
  <Message {...message}>
    {#if follows}<Link to={matchPath(follows)} class="button">{words.toLastMatch}</Link>{/if}
  </Message>
</Page>

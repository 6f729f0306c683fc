<script lang="ts">
  import { untrack } from 'svelte';
  import { router } from '../app/router.svelte';
  import { hasEditor } from '../editor/registry';
  import { isRefusal } from '../net/refusal';
  import { text } from '../text';
  import Column from '../ui/Column.svelte';
  import Message from '../ui/Message.svelte';
  import Page from '../ui/Page.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { words } from './text';
  import { Work } from './work.svelte';
  import Workshop from './Workshop.svelte';

  const { game }: { game: string } = $props();

  const query = untrack(() => router.query);
  const work = new Reading(() => (hasEditor(game) ? () => Work.open(game, query) : undefined));
</script>

<Page title={words.editor}>
  {#if !hasEditor(game)}
    <Message {...text.lost} />
  {:else if work.value}
    <Workshop work={work.value} />
  {:else if isRefusal(work.error, 'not_found')}
    <Message {...words.gone} />
  {:else}
    <Column><Pending of={work} /></Column>
  {/if}
</Page>

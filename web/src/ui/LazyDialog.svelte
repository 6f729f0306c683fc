<!-- @component A dialog whose code is fetched when somebody first opens it. -->
<script lang="ts" generics="Given extends { onclose: () => void }">
  import type { Component } from 'svelte';
  import { text } from '../text';
  import Dialog from './Dialog.svelte';

  const { dialog, given }: { dialog: Promise<{ default: Component<Given> }>; given: Given } =
    $props();
</script>

{#await dialog then { default: Loaded }}
  <Loaded {...given} />
{:catch}
  <Dialog title={text.unloaded.title} onclose={given.onclose}><p>{text.unloaded.body}</p></Dialog>
{/await}

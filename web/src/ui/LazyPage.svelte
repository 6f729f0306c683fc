<!-- @component A page whose code is fetched when somebody first goes to it. -->
<script lang="ts" generics="Given extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { text } from '../text';
  import Loading from './Loading.svelte';
  import Message from './Message.svelte';
  import Page from './Page.svelte';

  const { page, given }: { page: Promise<{ default: Component<Given> }>; given: Given } = $props();
</script>

{#await page}
  <Page title={text.loading}><Loading /></Page>
{:then { default: Loaded }}
  <Loaded {...given} />
{:catch}
  <Page title={text.unloaded.title}><Message {...text.unloaded} /></Page>
{/await}

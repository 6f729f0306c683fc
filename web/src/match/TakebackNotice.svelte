<script lang="ts">
  import { text } from '../text';
  import type { LiveMatch } from './live.svelte';
  import Notice from './Notice.svelte';
  import { Takeback } from './takeback.svelte';

  const { match }: { match: LiveMatch } = $props();
  const words = text.takeback;

  const takeback = $derived(new Takeback(match));
</script>

{#if takeback.asker !== undefined && takeback.agreed}
  <Notice words={words.awaiting}>
    <button class="button small" onclick={() => takeback.want(false)}>{words.withdraw}</button>
  </Notice>
{:else if takeback.asker !== undefined}
  <Notice words={words.asked(match.name(takeback.asker))}>
    {#if takeback.hasSay}
      <button class="button small main" onclick={() => takeback.want(true)}>{words.agree}</button>
      <button class="button small" onclick={() => takeback.want(false)}>{words.decline}</button>
    {/if}
  </Notice>
{/if}

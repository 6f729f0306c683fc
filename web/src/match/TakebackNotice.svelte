<script lang="ts">
  import { untrack } from 'svelte';
  import { text } from '../text';
  import type { LiveMatch } from './live.svelte';
  import Notice from './Notice.svelte';
  import { Takeback } from './takeback.svelte';

  const { match }: { match: LiveMatch } = $props();
  const words = text.takeback;

  const takeback = $derived(new Takeback(match));

  /** The seq at which this screen asked. A takeback that is allowed, or any move, leaves it behind. */
  let askedAt = $state<number>();
  const agreed = $derived(takeback.agreed);
  $effect(() => {
    if (agreed) askedAt = untrack(() => match.frame?.seq);
  });

  function withdraw() {
    askedAt = undefined;
    void takeback.want(false);
  }
</script>

{#if takeback.asker !== undefined && takeback.agreed}
  <Notice words={words.awaiting}>
    <button class="button small" onclick={withdraw}>{words.withdraw}</button>
  </Notice>
{:else if takeback.asker !== undefined}
  <Notice words={words.asked(match.name(takeback.asker))}>
    {#if takeback.hasSay}
      <button class="button small main" onclick={() => takeback.want(true)}>{words.agree}</button>
      <button class="button small" onclick={() => takeback.want(false)}>{words.decline}</button>
    {/if}
  </Notice>
{:else if askedAt !== undefined && askedAt === match.frame?.seq && !match.over}
  <Notice words={words.refused}>
    <button class="button small" aria-label={text.close} onclick={() => (askedAt = undefined)}>
      ✕
    </button>
  </Notice>
{/if}

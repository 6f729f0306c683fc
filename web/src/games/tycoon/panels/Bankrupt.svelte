<!-- @component A debtor's way out of the match, which asks to be confirmed. -->
<script lang="ts">
  import { text as common } from '../../../text';
  import Confirm from '../../../ui/Confirm.svelte';
  import { allows } from '../../asks';
  import type { TycoonTable } from '../shapes';
  import { text } from '../text';

  const { table }: { table: TycoonTable } = $props();
  const words = text.debt;

  const allowed = $derived(allows(table.ask, { type: 'bankrupt' }));
  let confirming = $state(false);
</script>

<button
  class="button danger"
  disabled={!allowed}
  data-main-action={allowed ? '' : undefined}
  onclick={() => (confirming = true)}
>
  {words.bankrupt}
</button>
{#if confirming && allowed}
  <Confirm
    title={words.confirmTitle}
    body={words.confirmBody}
    yes={words.bankrupt}
    no={common.match.keepPlaying}
    onconfirm={() => table.act({ type: 'bankrupt' })}
    onclose={() => (confirming = false)}
  />
{/if}

<script lang="ts">
  import { root } from '../app/address';
  import CopyField from '../ui/CopyField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { words as account } from './text';

  const { name, token, onclose }: { name: string; token: string; onclose: () => void } = $props();
  const words = account.bots;
</script>

<Dialog title={words.tokenOf(name)} holdsDraft {onclose}>
  <p class="callout">{words.once}</p>
  <CopyField label={words.token} value={token} />
  <p class="hint">
    {words.use}
    <code>RONDEL_URL={root.href}</code>
    <code>RONDEL_TOKEN=…</code>
  </p>
  <button class="button" onclick={onclose}>{words.kept}</button>
</Dialog>

<style>
  code {
    display: block;
  }
</style>

<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import AlertSettings from './AlertSettings.svelte';
  import type { Subject } from './api';
  import { words } from './text';

  const { webhook, onclose }: { webhook?: Subject; onclose: () => void } = $props();
</script>

<Dialog title={words.title} {onclose}><AlertSettings {webhook} /></Dialog>

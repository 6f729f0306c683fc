<!-- @component This browser's alerts, and below them a webhook. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import type { Subject } from './api';
  import { device } from './device.svelte';
  import DeviceAlerts from './DeviceAlerts.svelte';
  import WebhookForm from './WebhookForm.svelte';

  /** Without a `webhook`, none is offered. */
  const { webhook }: { webhook?: Subject } = $props();

  const token = $derived(guest.player?.token);
</script>

<DeviceAlerts />
{#if webhook && token && device.key}<WebhookForm {token} of={webhook} />{/if}

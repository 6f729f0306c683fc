<!-- @component A tournament's alerts: an entrant's for this device, and its organiser's webhook. -->
<script lang="ts">
  import { device } from '../alerts/device.svelte';
  import DeviceAlerts from '../alerts/DeviceAlerts.svelte';
  import WebhookForm from '../alerts/WebhookForm.svelte';
  import { guest } from '../app/guest.svelte';

  const { id, organising, entered }: { id: string; organising: boolean; entered: boolean } =
    $props();

  const token = $derived(guest.player?.token);

  // Without the key nothing is offered.
  $effect(() => {
    if (organising || entered) device.readKey().catch(() => undefined);
  });
</script>

{#if device.key}
  {#if entered}<DeviceAlerts />{/if}
  {#if organising && token}<WebhookForm {token} of={{ tournament: id }} />{/if}
{/if}

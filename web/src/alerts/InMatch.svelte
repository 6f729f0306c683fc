<!-- @component Alerts as a match has them: in its menu, or as an offer of one line. -->
<script lang="ts">
  import { getAllContexts, mount, unmount, untrack } from 'svelte';
  import { guest } from '../app/guest.svelte';
  import { remember } from '../app/storage';
  import type { LiveMatch } from '../match/live.svelte';
  import Notice from '../match/Notice.svelte';
  import AlertsDialog from './AlertsDialog.svelte';
  import AlertSettings from './AlertSettings.svelte';
  import { device } from './device.svelte';
  import { words } from './text';

  const { match, offer }: { match: LiveMatch; offer: boolean } = $props();

  const me = $derived(guest.player?.id);
  const isOn = $derived(match.status === 'waiting' || match.status === 'playing');
  const hasSay = $derived(match.seatsOf(me).length > 0 || match.summary.host === me);
  const webhook = $derived(isOn && hasSay ? { match: match.summary.id } : undefined);

  let stage = $state<'offered' | 'open' | 'over'>('offered');

  // Without the key nothing is offered.
  device.readKey().catch(() => undefined);

  // A table hides its notices while a dialog is open, so this one cannot be inside them.
  const context = getAllContexts();
  $effect(() => {
    if (stage !== 'open') return;
    const props = { webhook: untrack(() => webhook), onclose: () => (stage = 'over') };
    const dialog = mount(AlertsDialog, { target: document.body, props, context });
    return () => void unmount(dialog);
  });

  function answer(next: typeof stage) {
    remember('alertsOffered', true);
    stage = next;
  }
</script>

{#if !offer}
  <h3>{words.title}</h3>
  <AlertSettings {webhook} />
{:else if stage === 'offered' && device.key && device.standing !== 'pushed'}
  <Notice words={words.offer}>
    <button class="button small main" onclick={() => answer('open')}>{words.setUp}</button>
    <button class="button small" onclick={() => answer('over')}>{words.noThanks}</button>
  </Notice>
{/if}

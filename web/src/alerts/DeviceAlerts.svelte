<!-- @component Turns this browser's alerts on and off, and says what stands in their way. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { alerts } from './api';
  import { AlertsAttempt, whyUndelivered } from './attempt';
  import { device } from './device.svelte';
  import { words } from './text';

  const attempt = new AlertsAttempt();
  const standing = $derived(device.standing);
  const isOn = $derived(['pushed', 'inPage', 'pushFailed'].includes(standing));
  const shown = $derived(attempt.busy && standing === 'pushFailed' ? 'turningOn' : standing);

  let tested = $state(false);

  // If this fails, turning alerts on says why.
  device.readKey().catch(() => undefined);

  async function turn() {
    tested = false;
    if (isOn) await device.turnOff();
    else if ((await device.turnOn()) && device.standing === 'off')
      attempt.problem = words.noService;
  }

  async function test() {
    tested = false;
    await device.keepUp();
    const delivery = await guest.signed(alerts.testPush);
    tested = delivery.ok;
    if (!delivery.ok) attempt.problem = whyUndelivered(delivery);
  }
</script>

<p class="hint" role="status">{tested ? words.testSent : words.standing[shown]}</p>
{#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
{#if standing !== 'unsupported' && standing !== 'install'}
  <div class="actions">
    <button class="button" aria-disabled={attempt.busy} onclick={() => attempt.run(turn)}>
      {isOn ? words.turnOff : words.turnOn}
    </button>
    {#if standing === 'pushed'}
      <button class="button" aria-disabled={attempt.busy} onclick={() => attempt.run(test)}>
        {words.test}
      </button>
    {/if}
  </div>
{/if}

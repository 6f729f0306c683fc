<!-- @component Deletes an account or a guest, once they have confirmed. -->
<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { text } from '../text';
  import { Attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { accounts } from './api';
  import PasswordField from './PasswordField.svelte';
  import { words as account } from './text';

  const { token, ondeleted }: { token: string; ondeleted: () => void } = $props();
  const words = account.deletion;
  const attempt = new Attempt();

  let asking = $state(false);
  let password = $state('');

  const kind = $derived(guest.hasAccount ? words.account : words.guest);

  function ask() {
    [password, attempt.problem, asking] = ['', null, true];
  }

  async function remove() {
    await guest.using(token, () => accounts.delete(token, guest.hasAccount ? { password } : {}));
    ondeleted();
    guest.leave();
  }
</script>

<section class="card stack">
  <h2>{words.title}</h2>
  <p class="hint">{kind.effect}</p>
  <button class="button danger" onclick={ask}>{kind.ask}</button>
</section>

{#if asking}
  <Dialog
    title={words.sure(guest.name)}
    problem={attempt.problem}
    holdsDraft
    onclose={() => (asking = false)}
  >
    <form class="stack" onsubmit={attempt.submits(remove)}>
      <p>{kind.effect}</p>
      {#if guest.hasAccount}<PasswordField label={account.password} bind:value={password} />{/if}
      <div class="actions">
        <button type="button" class="button" onclick={() => (asking = false)}>{text.cancel}</button>
        <button class="button danger" aria-disabled={attempt.busy}>{words.confirm}</button>
      </div>
    </form>
  </Dialog>
{/if}

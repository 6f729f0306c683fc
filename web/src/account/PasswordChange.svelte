<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { Attempt } from '../ui/attempt.svelte';
  import { accounts } from './api';
  import PasswordField from './PasswordField.svelte';
  import { words as account } from './text';

  const { token }: { token: string } = $props();
  const words = account.change;
  const attempt = new Attempt();

  let password = $state('');
  let fresh = $state('');
  let done = $state(false);

  async function change() {
    done = false;
    await guest.using(token, () =>
      accounts.changePassword(token, { password, new_password: fresh }),
    );
    [password, fresh, done] = ['', '', true];
  }
</script>

<form class="card stack" onsubmit={attempt.submits(change)}>
  <h2>{account.password}</h2>
  <!-- Tells a password manager whose password this is. -->
  <input hidden readonly autocomplete="username" value={guest.name} />
  <PasswordField label={words.present} bind:value={password} />
  <PasswordField label={words.fresh} fresh bind:value={fresh} />
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <button class="button" aria-disabled={attempt.busy}>{words.submit}</button>
  <p class={done ? 'callout' : 'hint'} role="status">{done ? words.done : words.hint}</p>
</form>

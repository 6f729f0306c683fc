<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { isRefusal } from '../net/refusal';
  import { Attempt } from '../ui/attempt.svelte';
  import AccountName from './AccountName.svelte';
  import { accounts } from './api';
  import PasswordField from './PasswordField.svelte';
  import { words } from './text';

  const attempt = new Attempt();
  const lead = guest.player ? words.keepsMatches : words.whyJoin;

  let name = $state(guest.name);
  let password = $state('');

  /** By way of a guest, whose token shows a second try that the first went through. */
  async function signUp() {
    const body = { name: name.trim(), password };
    try {
      guest.keep(await guest.signed((token) => accounts.signUp(body, token)));
    } catch (error) {
      if (isRefusal(error, 'forbidden', 'name_taken')) await guest.refresh();
      if (!guest.hasAccount) throw error;
    }
  }
</script>

<form class="stack" onsubmit={attempt.submits(signUp)}>
  <p>{lead}</p>
  <AccountName bind:value={name} />
  <PasswordField label={words.password} fresh bind:value={password} />
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <button class="button main" aria-disabled={attempt.busy}>{words.create}</button>
</form>

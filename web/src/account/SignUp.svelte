<script lang="ts">
  import { guest } from '../app/guest.svelte';
  import { isRefusal } from '../net/refusal';
  import { Attempt } from '../ui/attempt.svelte';
  import AccountName from './AccountName.svelte';
  import { accounts } from './api';
  import PasswordField from './PasswordField.svelte';
  import { words } from './text';

  const attempt = new Attempt();

  let name = $state(guest.name);
  let password = $state('');

  async function signUp() {
    const body = { name: name.trim(), password };
    const token = guest.player?.token;
    try {
      guest.keep(
        await (token
          ? guest.using(token, () => accounts.signUp(body, token))
          : accounts.signUp(body)),
      );
    } catch (error) {
      // An earlier try went through, and its reply was lost.
      if (isRefusal(error, 'forbidden') && error.reason.key === 'already_account')
        await guest.refresh();
      throw error;
    }
  }
</script>

<form class="stack" onsubmit={attempt.submits(signUp)}>
  <p>{guest.player ? words.keepsMatches : words.whyJoin}</p>
  <AccountName bind:value={name} />
  <PasswordField label={words.password} fresh bind:value={password} />
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <button class="button main" aria-disabled={attempt.busy}>{words.create}</button>
</form>

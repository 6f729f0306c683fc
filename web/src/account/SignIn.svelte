<!-- @component Signs in, after a warning if this browser's guest would leave matches behind. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { door } from '../app/door.svelte';
  import { guest } from '../app/guest.svelte';
  import { api } from '../net/api';
  import { Attempt } from '../ui/attempt.svelte';
  import { words as common } from '../ui/text';
  import AccountName from './AccountName.svelte';
  import { accounts } from './api';
  import PasswordField from './PasswordField.svelte';
  import { words } from './text';

  const attempt = new Attempt();

  let name = $state(guest.loss?.cause === 'signedOut' ? guest.loss.player.name : '');
  let password = $state('');
  let stranding = $state(false);

  async function hasUnfinished(): Promise<boolean> {
    const token = guest.player?.token;
    try {
      return !!token && (await guest.using(token, api.myMatches)).matches.length > 0;
    } catch (error) {
      if (guest.player) throw error;
      return false;
    }
  }

  // If this look fails, the one before signing in says why.
  onMount(
    () =>
      void hasUnfinished().then(
        (has) => (stranding ||= has),
        () => undefined,
      ),
  );

  async function signIn() {
    if (!stranding && (await hasUnfinished())) stranding = true;
    else guest.keep(await accounts.signIn({ name: name.trim(), password }));
  }
</script>

<form class="stack" onsubmit={attempt.submits(signIn)}>
  <AccountName bind:value={name} />
  <PasswordField label={words.password} bind:value={password} />
  {#if stranding}
    <p class="callout" role="alert">
      <bdi>{words.stranding(guest.name)}</bdi>
      {door.closed ? words.finishFirst : words.finishOrJoin}
    </p>
  {/if}
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <button class="button main" aria-disabled={attempt.busy}>
    {stranding ? words.signInAnyway : common.signIn}
  </button>
</form>

<!-- @component Signs in, and takes the matches of this browser's guest along. -->
<script lang="ts">
  import { onMount } from 'svelte';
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
  let hasUnfinished = $state(false);

  onMount(() => {
    const token = guest.player?.token;
    if (!token) return;
    guest.using(token, api.myMatches).then(
      ({ matches }) => (hasUnfinished = matches.length > 0),
      () => undefined,
    );
  });

  async function signIn() {
    guest.keep(await accounts.signIn({ name: name.trim(), password }, guest.player?.token));
  }
</script>

<form class="stack" onsubmit={attempt.submits(signIn)}>
  <AccountName bind:value={name} />
  <PasswordField label={words.password} bind:value={password} />
  {#if hasUnfinished}
    <p class="callout" role="status"><bdi>{words.carriesOver(guest.name)}</bdi></p>
  {/if}
  {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  <button class="button main" aria-disabled={attempt.busy}>
    {common.signIn}
  </button>
</form>

<!-- @component The dialog that makes an account, or signs in to one. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import { guest } from '../app/guest.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { words as common } from '../ui/text';
  import SignIn from './SignIn.svelte';
  import SignUp from './SignUp.svelte';
  import { words } from './text';

  const { onclose }: { onclose: () => void } = $props();

  const joining = $derived(door.way === 'signUp');

  // Whether that happened here or in another tab.
  $effect(() => {
    if (guest.hasAccount) onclose();
  });
</script>

<Dialog title={joining ? common.signUp : common.signIn} holdsDraft {onclose}>
  {#if !joining}
    <SignIn />
  {:else if door.closed}
    <p class="callout" role="status">{words.closed}</p>
  {:else}
    <SignUp />
  {/if}
  {#if joining || !door.closed}
    <div class="row other">
      <span class="hint grow">{joining ? words.haveOne : words.haveNone}</span>
      <button class="button small" onclick={() => (door.way = joining ? 'signIn' : 'signUp')}>
        {joining ? common.signIn : common.signUp}
      </button>
    </div>
  {/if}
</Dialog>

<style>
  .other {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>

<!-- @component The settings of whoever is at this screen. -->
<script lang="ts">
  import AlertSettings from '../alerts/AlertSettings.svelte';
  import { words as alerts } from '../alerts/text';
  import { profilePath } from '../app/address';
  import { guest } from '../app/guest.svelte';
  import AboutGuests from '../ui/AboutGuests.svelte';
  import Column from '../ui/Column.svelte';
  import Link from '../ui/Link.svelte';
  import Page from '../ui/Page.svelte';
  import { words as common } from '../ui/text';
  import Bots from './Bots.svelte';
  import Deletion from './Deletion.svelte';
  import PasswordChange from './PasswordChange.svelte';
  import { words } from './text';

  let deleted = $state(false);

  const token = $derived(guest.player?.token);
</script>

<Page title={common.settings}>
  <Column>
    <section class="card stack">
      <h1>{common.settings}</h1>
      {#if guest.player?.account}
        <div class="row">
          <p class="grow"><bdi>{words.signedInAs(guest.name)}</bdi></p>
          <Link to={profilePath(guest.player.id)} class="button small">{common.ownProfile}</Link>
        </div>
      {:else}
        {#if deleted && !token}
          <p class="callout" role="alert">{words.deletion.done}</p>
        {/if}
        <AboutGuests />
      {/if}
    </section>
    {#if token}
      {#key token}
        <section class="card stack">
          <h2>{alerts.title}</h2>
          <AlertSettings webhook={{}} />
        </section>
        {#if guest.hasAccount}
          <Bots {token} />
          <PasswordChange {token} />
        {/if}
        <Deletion {token} ondeleted={() => (deleted = true)} />
      {/key}
    {/if}
  </Column>
</Page>

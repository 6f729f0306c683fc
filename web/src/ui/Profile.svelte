<!-- @component Who is at this screen, and the dialog that renames them and leads to an account. -->
<script lang="ts">
  import { ACCOUNT_PATH, BOARDS_PATH, profilePath } from '../app/address';
  import { keepDraft } from '../app/drafts.svelte';
  import { guest, LONGEST_NAME } from '../app/guest.svelte';
  import { language, LANGUAGES } from '../text/language';
  import AboutGuests from './AboutGuests.svelte';
  import { Attempt } from './attempt.svelte';
  import Dialog from './Dialog.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Link from './Link.svelte';
  import { words } from './text';

  /** `compact` leaves the name off the button. */
  const { compact }: { compact: boolean } = $props();
  const attempt = new Attempt();

  const id = $props.id();
  const unsaved = keepDraft('profile', (): string | null =>
    open && draft !== guest.name ? draft : null,
  );

  let open = $state(!!unsaved);
  let draft = $state(unsaved ?? '');
  let renamedAccount = $state(false);

  function edit() {
    draft = guest.name;
    attempt.problem = null;
    renamedAccount = false;
    open = true;
  }

  const close = () => (open = false);

  function signOut() {
    attempt.run(async () => {
      await guest.signOut();
      close();
    });
  }

  async function save() {
    const before = guest.name;
    await guest.rename(draft.trim());
    renamedAccount = guest.hasAccount && guest.name !== before;
    if (!renamedAccount) close();
  }
</script>

<button class="button small quiet profile" title={words.profile} onclick={edit}>
  <svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true">
    <circle cx="12" cy="8" r="4" /><path d="M4 21a8 7 0 0 1 16 0" />
  </svg>
  {#if !compact}
    <span class="unseen">{words.playingAs}</span>
    <bdi class="name">{guest.name}</bdi>
  {/if}
</button>

{#if open}
  <Dialog title={words.profile} problem={attempt.problem} onclose={close}>
    <form class="row" onsubmit={attempt.submits(save)}>
      <label class="field grow">
        <span class="label">{guest.hasAccount ? words.accountName : words.name}</span>
        <input
          bind:value={draft}
          required
          pattern=".*\S.*"
          maxlength={LONGEST_NAME}
          autocomplete={guest.hasAccount ? 'username' : 'nickname'}
          aria-describedby={guest.hasAccount ? id : undefined}
        />
      </label>
      <button class="button main" aria-disabled={attempt.busy}>{words.save}</button>
    </form>
    {#if guest.hasAccount}
      <p {id} class={renamedAccount ? 'callout' : 'hint'} role="status">
        <bdi>{renamedAccount ? words.signInAs(guest.name) : words.aboutAccountName}</bdi>
      </p>
    {:else}
      <AboutGuests onopen={close} />
    {/if}
    {#if guest.player}
      <div class="actions">
        <Link to={profilePath(guest.player.id)} class="button" onfollow={close}>
          {words.ownProfile}
        </Link>
        <Link to={BOARDS_PATH} class="button" onfollow={close}>{words.boards}</Link>
        <Link to={ACCOUNT_PATH} class="button" onfollow={close}>{words.settings}</Link>
        {#if guest.hasAccount}
          <button class="button" aria-disabled={attempt.busy} onclick={signOut}>
            {words.signOut}
          </button>
        {/if}
      </div>
    {/if}
    <div class="row languages">
      <span class="label grow">{words.language}</span>
      <b>{LANGUAGES[language].name}</b>
      <LanguageSwitch />
    </div>
  </Dialog>
{/if}

<style>
  .button.profile {
    position: relative;
    flex: 0 1 auto;
    min-width: 2.25rem;
    max-width: 16rem;
    padding-inline: 0.45rem;
  }

  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2;
  }

  .name {
    max-height: 2.2em;
    overflow: hidden;
    line-height: 1.1;
    overflow-wrap: normal;
    text-align: left;
    text-overflow: ellipsis;
  }

  @media (width < 30rem) {
    .name {
      font-size: 0.75rem;
    }
  }

  /* No name would fit, and the dialog has it. */
  @media (width < 22.5rem) {
    .name {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  form {
    align-items: end;
  }

  .languages {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
  }

  .languages :global(.button) {
    border-color: var(--line);
  }
</style>

<!-- @component An account's bots. A token is on show only until its dialog is closed. -->
<script lang="ts">
  import { door } from '../app/door.svelte';
  import { guest, LONGEST_NAME } from '../app/guest.svelte';
  import type { OwnedBot } from '../generated/protocol';
  import { text } from '../text';
  import { day } from '../text/language';
  import { Attempt } from '../ui/attempt.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Pending from '../ui/Pending.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { accounts } from './api';
  import BotToken from './BotToken.svelte';
  import { words as account } from './text';

  type Step = keyof typeof account.bots.steps;

  const { token }: { token: string } = $props();
  const id = $props.id();
  const words = account.bots;
  const attempt = new Attempt();
  const owned = new Reading(() => () => guest.using(token, accounts.bots));

  let heading = $state<HTMLElement>();
  let bots = $derived(owned.value?.bots ?? []);
  let name = $state('');
  let asked = $state.raw<{ step: Step; bot: OwnedBot }>();
  let issued = $state.raw<{ name: string; token: string }>();

  /** Lists the bot as it now is, without its token. */
  function take({ token, ...bot }: OwnedBot) {
    const at = bots.findIndex((it) => it.id === bot.id);
    bots = at < 0 ? [...bots, bot] : bots.with(at, bot);
    if (token) issued = { name: bot.name, token };
  }

  async function add() {
    take(await guest.using(token, () => accounts.newBot(token, { name: name.trim() })));
    name = '';
  }

  async function carryOut(step: Step, bot: OwnedBot) {
    if (step === 'renew') return take(await accounts.newBotToken(token, bot.id));
    if (step === 'revoke') take(await accounts.revokeBot(token, bot.id));
    else {
      await accounts.deleteBot(token, bot.id);
      bots = bots.filter((it) => it.id !== bot.id);
    }
    // The button that asked has gone.
    heading?.focus({ preventScroll: true });
  }

  const run = (step: Step, bot: OwnedBot) =>
    attempt.run(() => guest.using(token, () => carryOut(step, bot)));

  /** A first token replaces none, so there is nothing to confirm. */
  function ask(step: Step, bot: OwnedBot) {
    if (step === 'renew' && bot.token_issued_at === null) void run(step, bot);
    else asked = { step, bot };
  }
</script>

{#snippet control(step: Step, bot: OwnedBot)}
  {const { label, title } = $derived(words.steps[step])}
  <button
    class="button small"
    aria-label={title(bot.name)}
    aria-disabled={attempt.busy}
    onclick={() => ask(step, bot)}
  >
    {label}
  </button>
{/snippet}

<section class="card stack" aria-labelledby={id}>
  <h2 {id} tabindex="-1" bind:this={heading}>{words.title}</h2>
  <p class="hint">{words.about}</p>
  {#if owned.value}
    {#if bots.length}
      <ul>
        {#each bots as bot (bot.id)}
          <li class="row">
            <div class="who">
              <b><PlayerName name={bot.name} id={bot.id} account /></b>
              <span class="hint">
                {bot.token_issued_at === null
                  ? words.noToken
                  : words.issued(day(bot.token_issued_at))}
              </span>
            </div>
            {@render control('renew', bot)}
            {#if bot.token_issued_at !== null}{@render control('revoke', bot)}{/if}
            {@render control('delete', bot)}
          </li>
        {/each}
      </ul>
    {/if}
    {#if door.closed}
      <p class="hint">{text.refusals.keys.sign_up_closed()}</p>
    {:else if bots.length < owned.value.limit}
      <form class="row" onsubmit={attempt.submits(add)}>
        <label class="field grow">
          <span class="label">{words.name}</span>
          <input
            bind:value={name}
            required
            pattern=".*\S.*"
            maxlength={LONGEST_NAME}
            autocomplete="off"
          />
        </label>
        <button class="button" aria-disabled={attempt.busy}>{words.add}</button>
      </form>
    {:else}
      <p class="hint">{text.refusals.keys.too_many_bots({ max: owned.value.limit })}</p>
    {/if}
    {#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
  {:else}
    <Pending of={owned} />
  {/if}
</section>

{#if asked}
  {const { step, bot } = $derived(asked)}
  {const { label, title, body } = $derived(words.steps[step])}
  <Confirm
    title={title(bot.name)}
    {body}
    yes={label}
    no={text.cancel}
    onconfirm={() => run(step, bot)}
    onclose={() => (asked = undefined)}
  />
{/if}
{#if issued}<BotToken {...issued} onclose={() => (issued = undefined)} />{/if}

<style>
  h2 {
    outline: none;
  }

  li {
    flex-wrap: wrap;
    gap: 0.35rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }

  .who {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: minmax(0, 1fr);
  }

  form {
    align-items: end;
  }
</style>

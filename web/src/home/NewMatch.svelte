<!-- @component A game, then bots or friends, and beside those every other choice. It is one form. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { BOARDS_PATH, editorPath, TOURNAMENTS_PATH } from '../app/address';
  import { keepDraft } from '../app/drafts.svelte';
  import { hasEditor } from '../editor/registry';
  import { hasView } from '../games/registry';
  import type { GameInfo } from '../generated/protocol';
  import { api } from '../net/api';
  import { text } from '../text';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Link from '../ui/Link.svelte';
  import Segments from '../ui/Segments.svelte';
  import { firstChoices, MatchForm, type Choices } from './form.svelte';
  import GamePicker from './GamePicker.svelte';
  import Hero from './Hero.svelte';
  import MoreChoices from './MoreChoices.svelte';
  import { isInvitee } from './setup';
  import { gameName, taglineOf } from './shipped';
  import { Starter } from './starter.svelte';
  import { words } from './text';

  /** `games` is never empty. */
  const { games, shortcuts }: { games: GameInfo[]; shortcuts: Snippet } = $props();
  const starter = new Starter();
  const draft = keepDraft('new match', (): Choices => form.choices);
  const form = new MatchForm(() => games, draft ?? untrack(() => firstChoices(games)));

  let makingBoard = $state(false);
  let open = $state<'rules' | 'quick' | null>(null);
  /** A refusal is shown at the button that was pressed. */
  let pressed = $state('lead');

  const { game, offered } = $derived(form);
  const shared = $derived(games.filter((it) => it.max_seats > 1));
  const label = $derived(
    words.play[form.inviting || form.seats.some(isInvitee) ? 'invite' : form.company](
      gameName(game),
    ),
  );
  const onclose = () => (open = null);

  function start(submit: SubmitEvent) {
    submit.preventDefault();
    pressed = submit.submitter?.getAttribute('name') ?? 'lead';
    void starter.start(form.request, api.newMatch);
  }
</script>

{#snippet submit(name: string, label: string)}
  <button
    class="button main start"
    {name}
    data-meaning="start"
    disabled={makingBoard || !offered}
    aria-disabled={starter.busy}
  >
    {label}
  </button>
  {#if starter.problem && pressed === name}
    <p class="problem" role="alert">{starter.problem}</p>
  {/if}
{/snippet}

<form onsubmit={start}>
  <Hero {shortcuts}>
    <GamePicker {games} bind:game={form.game} />
    <div class="go field">
      {#if !offered}
        <p class="callout" role="alert">{words.setUp.withdrawn(gameName(game))}</p>
      {:else}
        <p class="tagline" aria-hidden="true">{taglineOf(game)}</p>
      {/if}
      <fieldset disabled={game.max_seats < 2}>
        <Segments
          legend={words.company}
          bare
          labels={words.companies}
          value={game.max_seats > 1 ? form.company : undefined}
          onpick={(company) => (form.company = company)}
        />
      </fieldset>
      {@render submit('lead', label)}
    </div>
    <div class="actions">
      <button
        type="button"
        class="button small"
        disabled={!offered || !(game.has_rules || hasView(game.id))}
        onclick={() => (open = 'rules')}
      >
        {text.tools.rules}
      </button>
      {#if shared.length}
        <button type="button" class="button small" onclick={() => (open = 'quick')}>
          {words.quick}
        </button>
        <Link to={TOURNAMENTS_PATH} class="button small">{words.tournaments}</Link>
      {/if}
      <Link
        to={hasEditor(game.id) ? editorPath(game.id, form.board?.id) : BOARDS_PATH}
        class="button small"
      >
        {words.makeBoard}
      </Link>
    </div>
  </Hero>
  <MoreChoices {form} bind:makingBoard>{@render submit('last', words.setUp.start)}</MoreChoices>
</form>

{#if open === 'rules'}
  <LazyDialog
    dialog={import('./RulesDialog.svelte')}
    given={{ game, boardId: form.board?.id, onclose }}
  />
{:else if open === 'quick'}
  <LazyDialog
    dialog={import('../quick/QuickMatch.svelte')}
    given={{ games: shared, first: game.id, onclose }}
  />
{/if}

<style>
  /* Its two cards take their places in the page's grid. */
  form {
    display: contents;
  }

  /* However long the shelf is, the next step is in view. */
  .go {
    position: sticky;
    z-index: 2;
    bottom: 0;
    gap: 0.4rem;
    margin: -0.4rem calc(-1 * var(--edge));
    padding: 0.4rem var(--edge);
    background: var(--card);
  }

  /* A narrow shelf has no room for taglines. Two lines are kept, so that no button moves. */
  .tagline {
    display: grid;
    place-items: center;
    height: 2lh;
    overflow: hidden;
    color: var(--soft);
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: center;
  }

  @container shelf (width >= 30rem) {
    .tagline {
      display: none;
    }
  }

  fieldset:disabled {
    opacity: 0.5;
  }

  .start {
    min-height: 3rem;
  }

  @media (width >= 36rem) {
    .go {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }

    .go > p {
      grid-column: 1 / -1;
    }
  }
</style>

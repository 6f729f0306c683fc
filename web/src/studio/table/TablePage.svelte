<!-- @component The players' own table, under a bar as high as theirs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import GameTable from '../../games/GameTable.svelte';
  import { loadView } from '../../games/registry';
  import type { Ending, GameView } from '../../games/table';
  import type { RulesInfo } from '../../generated/studio';
  import Places from '../../review/Places.svelte';
  import { text } from '../../text';
  import { rulesOf } from '../../text/game';
  import Dialog from '../../ui/Dialog.svelte';
  import Prose from '../../ui/Prose.svelte';
  import { messageFrom, type Sight, type ToTable } from '../tables/messages';
  import { FramedTable, tellStudio } from './framed.svelte';

  let table = $state.raw<FramedTable>();
  let isHelpOpen = $state(false);
  let rules: { info: RulesInfo; view: Promise<GameView> } | undefined;
  /** Messages are taken in order, though a game's view may have to be loaded first. */
  let queue = Promise.resolve();

  const isDue = $derived(!!table && table.waiting.includes(table.seat ?? -1));
  const prose = $derived(table && rulesOf(table.rules.info));
  const status = $derived.by(() => {
    if (!table || table.result) return text.result.over;
    const names = table.waiting.map((seat) => table?.name(seat) ?? '');
    return isDue ? text.match.yourTurn : text.match.waitingFor(names);
  });

  async function show(sight: Sight) {
    if (table?.sight.key === sight.key) return table.take(sight);
    if (rules) table = new FramedTable(rules.info, await rules.view, sight);
  }

  async function take(message: ToTable) {
    if (message.type === 'sight') await show(message.sight);
    else if (message.type === 'answered') table?.answered(message.accepted, message.refusal);
    else if (message.type === 'rules')
      rules = { info: message.rules, view: loadView(message.rules.info.id, message.rules.info) };
  }

  function onmessage(event: MessageEvent) {
    const message = messageFrom<ToTable>(parent, event);
    if (message) queue = queue.then(() => take(message)).catch(reportError);
  }

  /** The studio's own keys work while a table has the focus. */
  function onkeydown(press: KeyboardEvent) {
    const { key, ctrlKey, metaKey, shiftKey } = press;
    const isSave = (ctrlKey || metaKey) && key.toLowerCase() === 's';
    if (!isSave && !(table?.sight.isPaused && /^F(8|10|11)$/.test(key))) return;
    press.preventDefault();
    tellStudio({ type: 'key', press: { key, ctrlKey, metaKey, shiftKey } });
  }

  onMount(() => tellStudio({ type: 'ready' }));
</script>

<svelte:window {onmessage} {onkeydown} />

{#snippet outcome(ending: Ending)}
  {#if table}<Places {table} {ending} />{/if}
{/snippet}

{#if table}
  <header class="row">
    <p class={['clip', { isDue }]} data-part="status">{status}</p>
    <span class="grow"></span>
    {#if prose || table.game.Help}
      <button class="button small quiet" onclick={() => (isHelpOpen = true)}>
        {text.tools.rules}
      </button>
    {/if}
    {#if table.seat !== null && !table.result && !table.seats[table.seat]?.out}
      <button
        class="button small quiet"
        disabled={table.busy}
        onclick={() => tellStudio({ type: 'resign' })}
      >
        {text.match.resign}
      </button>
    {/if}
  </header>
  <main>
    {#key table}<GameTable game={table.game} {table} {outcome} />{/key}
  </main>
  {#if isHelpOpen}
    <Dialog title={table.game.name} onclose={() => (isHelpOpen = false)}>
      {#if table.game.Help}
        <table.game.Help board={table.board} />
      {:else if prose}
        <Prose {prose} />
      {/if}
    </Dialog>
  {/if}
{/if}

<style>
  header {
    gap: 0;
    height: var(--bar);
    padding: 0 0.25rem 0 0.4rem;
  }

  p {
    padding: 0.4rem 0.45rem;
    border-radius: 0.6rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .isDue {
    background: var(--accent);
    color: var(--card);
  }

  main {
    position: relative;
    display: flex;
    flex-direction: column;
    height: calc(100dvh - var(--bar));
    overflow: clip;
  }
</style>

<!-- @component Picks one of the ask's bids, or the call. Digits and arrows work anywhere in it. -->
<script lang="ts">
  import { allows, choicesOf } from '../asks';
  import type { Table } from '../table';
  import Die from './Die.svelte';
  import type { LiarsDice } from './shapes';
  import { text } from './text';

  const { table }: { table: Table<LiarsDice> } = $props();

  const FACES = [1, 2, 3, 4, 5, 6];
  const CALL = { type: 'call' } as const;

  const bids = $derived(choicesOf(table.ask, 'bid'));
  const mayCall = $derived(allows(table.ask, CALL));
  const askId = $derived(table.ask?.id);
  /** What was picked for this ask. Until a count is, each face offers its lowest bid. */
  let wanted: { face?: number; count?: number } = $derived.by(() => {
    void askId;
    return {};
  });

  const onFace = (face?: number) => bids.filter((it) => it.face === face);
  const ladder = $derived(onFace(wanted.face ?? bids[0]?.face));
  const bid = $derived(ladder.find((it) => it.count >= (wanted.count ?? 0)));
  const rung = (step: number) => bid && ladder[ladder.indexOf(bid) + step];

  function climb(step: number) {
    const next = rung(step);
    if (next) wanted = next;
  }

  function turnTo(face: number) {
    if (onFace(face).length) wanted = { face, count: wanted.count };
  }

  let bidButton = $state<HTMLButtonElement>();

  function steer(key: KeyboardEvent) {
    if (key.altKey || key.ctrlKey || key.metaKey) return;
    if (key.key === 'ArrowUp') climb(1);
    else if (key.key === 'ArrowDown') climb(-1);
    else if (FACES.includes(Number(key.key))) turnTo(Number(key.key));
    else return;
    key.preventDefault();
    bidButton?.focus();
  }

  function send(command?: LiarsDice['command']) {
    if (command && !table.busy) void table.act(command);
  }
</script>

{#snippet stepper(step: number, label: string, sign: string)}
  <button
    class="button step"
    aria-label={label}
    aria-disabled={!rung(step)}
    data-repeat
    onclick={() => climb(step)}
  >
    {sign}
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its buttons) -->
<fieldset class="stack" aria-label={text.picker} disabled={!table.ask} onkeydown={steer}>
  <div class="row">
    {@render stepper(-1, text.fewer, '−')}
    <output>
      <span class="unseen">{bid ? text.claim(bid) : ''}</span>
      <span aria-hidden="true">{bid?.count ?? '–'} ×</span>
      <Die face={bid?.face} />
    </output>
    {@render stepper(1, text.more, '+')}
  </div>
  <div class="faces">
    {#each FACES as face (face)}
      <button
        aria-label={text.face(face)}
        aria-pressed={face === bid?.face}
        disabled={!onFace(face).length}
        onclick={() => turnTo(face)}
      >
        <Die {face} />
      </button>
    {/each}
  </div>
  <div class="answers">
    <button
      class="button main"
      disabled={!bid}
      aria-disabled={table.busy}
      data-main-action={bid ? '' : undefined}
      data-meaning="bid {askId}"
      onclick={() => send(bid)}
      bind:this={bidButton}
    >
      {bid ? text.bid(text.claim(bid)) : text.bidNothing}
    </button>
    <button
      class="button danger"
      disabled={!mayCall}
      aria-disabled={table.busy}
      data-main-action={bid ? undefined : ''}
      onclick={() => send(CALL)}
    >
      {text.call}
    </button>
  </div>
</fieldset>

<style>
  fieldset {
    gap: 0.3rem;
  }

  .button {
    min-height: 2.5rem;
    padding: 0 0.4rem;
  }

  output {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    font: 600 1.5rem var(--display);
  }

  .step {
    width: 4rem;
    font-size: 1.4rem;
  }

  .step[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  .faces,
  .answers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
  }

  .faces button {
    --die: 1.8rem;
    display: grid;
    place-items: center;
    height: 2.5rem;
    border-radius: 0.6rem;
    background: var(--well);
  }

  .faces [aria-pressed='true'] {
    background: var(--accent);
  }

  .faces :disabled {
    opacity: 0.4;
    cursor: default;
  }
</style>

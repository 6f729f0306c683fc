<script lang="ts">
  import type { GameOrigin } from '../../generated/studio';
  import Balance from '../checks/Balance.svelte';
  import { Job } from '../checks/job.svelte';
  import Tests from '../checks/Tests.svelte';
  import { getBench } from '../context';
  import Coroutine from './Coroutine.svelte';
  import Moves from './Moves.svelte';
  import Printed from './Printed.svelte';
  import { printsOf } from './prints';

  interface Props {
    /** Undefined if only a record has the game. */
    origin: GameOrigin | undefined;
    /** It has the tables' room too. */
    isWhole: boolean;
  }

  let { origin, isWhole = $bindable() }: Props = $props();
  const bench = getBench();
  const { match } = bench;

  const TABS = ['Coroutine', 'Moves', 'Printed', 'Tests', 'Balance'] as const;

  const [check, balance] = [new Job(bench, 'check'), new Job(bench, 'balance')];
  let tab = $state<(typeof TABS)[number]>('Coroutine');

  const prints = $derived(printsOf(match));
  const pausedIn = $derived(match.branch?.pause?.at);
  const tabs = $derived(TABS.filter((it) => it !== 'Printed' || match.rules?.runs_lua));

  $effect(() => {
    if (pausedIn !== undefined) [tab, isWhole] = ['Coroutine', false];
  });

  function turnTo(name: typeof tab) {
    // A report needs the room.
    if (name === 'Balance' || tab === 'Balance') isWhole = name === 'Balance';
    tab = name;
  }
</script>

<section class="pane" aria-label="Inspector">
  <div class="tabs">
    {#each tabs as name (name)}
      <button class="tab" aria-pressed={tab === name} onclick={() => turnTo(name)}>
        {name}{name === 'Printed' && prints.length ? ` (${prints.length})` : ''}
      </button>
    {/each}
    <span class="grow"></span>
    <button class="button small quiet" onclick={() => (isWhole = !isWhole)}>
      {isWhole ? 'Show the tables' : 'Hide the tables'}
    </button>
  </div>
  {#if tab === 'Coroutine'}
    <Coroutine />
  {:else if tab === 'Moves'}
    <Moves />
  {:else if tab === 'Printed'}
    <Printed {prints} />
  {/if}
  <!-- These two keep their results and their forms. -->
  <div class="pane" hidden={tab !== 'Tests'}><Tests {origin} {check} /></div>
  <div class="pane" hidden={tab !== 'Balance'}><Balance job={balance} /></div>
</section>

<style>
  section {
    background: var(--card);
  }

  [hidden] {
    display: none;
  }

  @media (width < 56rem) {
    .quiet {
      display: none;
    }

    .tab {
      padding-inline: 0.4rem;
    }
  }
</style>

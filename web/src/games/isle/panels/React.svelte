<script lang="ts">
  import type * as isle from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Attack from './Attack.svelte';
  import Question from './Question.svelte';

  const { table, attack }: { table: IsleTable; attack: isle.Attack } = $props();
  const words = text.attack;
  const REACTIONS = ['shield', 'mirror'] as const;

  const answers = $derived(choicesOf(table.ask, 'play'));
  const heading = $derived(attack.mirrors ? words.backOnYou : words.onYou);
  const threats = $derived(words.threats(table.board.figures, table.view.levies[attack.to] ?? 0));
</script>

<Question title={heading(table.name(attack.from), text.names[attack.card])}>
  {#if attack.mirrors}<Attack {table} {attack} />{/if}
  <p class="hint">
    <b>{threats[attack.card]}</b>
    {#if !answers.length}{words.defenceless}{/if}
  </p>
  {#snippet actions()}
    <Answer {table} command={{ type: 'pass' }} main={!answers.length}>{words.suffer}</Answer>
    {#each REACTIONS as card (card)}
      <Answer
        {table}
        command={answers.find((it) => it.card === card)}
        main={answers[0]?.card === card}
      >
        {text.kit.play(text.names[card])}
      </Answer>
    {/each}
  {/snippet}
</Question>

<style>
  b {
    color: var(--ink);
  }
</style>

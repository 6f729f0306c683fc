<!-- @component A question from one of the map's scripts. No choice looks advised, and the keyboard starts on the default. -->
<script lang="ts">
  import type { ScriptQuestion } from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import Question from '../panels/Question.svelte';
  import type { IsleTable } from '../shapes';
  import { objectName, spoken } from './names';

  const { table, question }: { table: IsleTable; question: ScriptQuestion } = $props();

  const answers = $derived(choicesOf(table.ask, 'answer'));
</script>

<Question title={objectName(table.board, question.object)} paired>
  <p class="hint">{spoken(table, question.words)}</p>
  {#snippet actions()}
    {#each question.choices as words, nth (nth)}
      <Answer {table} command={answers[nth]} main={nth === 0} plain>
        <span>{spoken(table, words)}</span>
      </Answer>
    {/each}
  {/snippet}
</Question>

<style>
  p.hint {
    color: var(--ink);
  }

  p,
  span {
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import Answer from '../../Answer.svelte';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import Question from './Question.svelte';

  const { table, desk }: { table: IsleTable; desk: Desk } = $props();
  const words = text.prompt;
</script>

<Question title={words.fork}>
  <p class="hint">{words.stepsLeft(table.view.steps)} {words.orMap}</p>
  {#snippet actions()}
    {#each desk.options as { command, label, detail }, nth (nth)}
      <Answer {table} {command} main={nth === 0}>
        <span>{label} <small>{detail}</small></span>
      </Answer>
    {/each}
  {/snippet}
</Question>

<style>
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>

<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { metFrom, objectName } from '../scripted/objects';
  import { text as scripted } from '../scripted/text';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import { landingsOf } from './landings';
  import Question from './Question.svelte';

  const { table, desk }: { table: IsleTable; desk: Desk } = $props();
  const words = text.prompt;

  /** The main button looks like advice, so it is the road that does the least harm. */
  const mildest = $derived.by(() => {
    const harms = desk.options.map(({ command }) => {
      const ends = landingsOf(table, command);
      const hurts = ends.some(
        (it) => it.takes_bomb || it.hazard === 'mine' || it.hazard === 'bomb',
      );
      return hurts ? Infinity : Math.max(0, ...ends.map(({ toll }) => toll));
    });
    return harms.indexOf(Math.min(...harms));
  });

  const namesOnTheWay = (to: number) =>
    metFrom(table.board, table.view, to, table.view.steps).map(({ number }) =>
      objectName(table.board, number),
    );
</script>

<Question title={words.fork}>
  <p class="hint">{words.stepsLeft(table.view.steps)} {words.orMap}</p>
  {#snippet actions()}
    {#each desk.options as { command, label, detail }, nth (nth)}
      {const met = $derived(command.type === 'go' ? namesOnTheWay(command.to) : [])}
      <Answer {table} {command} main={nth === mildest}>
        <span>
          {label}
          {#if met.length}<small>{scripted.by(met)}</small>{/if}
          <small>{detail}</small>
        </span>
      </Answer>
    {/each}
  {/snippet}
</Question>

<style>
  span {
    padding-block: 0.15rem;
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>

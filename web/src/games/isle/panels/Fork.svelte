<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { partsFor } from '../scripted/load.svelte';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import type { Desk } from './desk.svelte';
  import { landingsOf } from './landings';
  import Question from './Question.svelte';

  const { table, desk, open }: { table: IsleTable; desk: Desk; open: Open } = $props();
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

  const { board, view } = $derived(table);
  const scripted = $derived(partsFor(board));
  const roads = $derived(
    desk.options.flatMap(({ command, label }) =>
      command.type === 'go' ? { ...command, label } : [],
    ),
  );
  const met = $derived(
    roads.flatMap(({ to, label }) =>
      (scripted?.metFrom(board, view, to, view.steps) ?? []).map((object) => ({
        object,
        way: label,
      })),
    ),
  );
  /** Quotes foresee neither a script nor a quest, so with either in play no road is advised. */
  const plain = $derived(
    met.length > 0 || roads.some(({ to }) => scripted?.goalsBy(board, view, to).length),
  );
</script>

<Question title={words.fork}>
  <p class="hint">{words.stepsLeft(view.steps)} {words.orMap}</p>
  {#if scripted}
    {#each met as it, nth (nth)}<scripted.RoadNotice {table} {open} {...it} />{/each}
  {/if}
  {#snippet actions()}
    {#each desk.options as { command, label, detail }, nth (nth)}
      <Answer {table} {command} main={nth === mildest} {plain}>
        <span>
          {label}
          {#if scripted && command.type === 'go'}<scripted.RoadGoals
              {table}
              road={command.to}
            />{/if}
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

<!-- @component Whether to buy the plot underfoot, or to build on it. -->
<script lang="ts">
  import Answer from '../../Answer.svelte';
  import { playerOf, squareName, streetOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Question from './Question.svelte';

  const { table, open }: { table: IsleTable; open: Open } = $props();
  const words = text.prompt;

  const { board, view, ask } = $derived(table);
  const { square, cash } = $derived(playerOf(table) ?? { square: 0, cash: 0 });
  const plots = $derived(streetOf(board, square)?.plots ?? []);
  const own = $derived(plots.filter((it) => view.plots[it]?.owner === table.seat));
  const buying = $derived(ask?.kind === 'buy');
  const cost = $derived(view.building_costs[board.squares[square]?.street ?? -1] ?? 0);
</script>

<Question title={(buying ? words.forSale : words.improve)(squareName(board, square))}>
  <p class="hint">
    {words.youHave(cash)}
    {words.onStreet(own.length, plots.length)}
    <button class="link" onclick={() => open({ kind: 'square', square })}>{words.seeStreet}</button>
  </p>
  {#snippet actions()}
    <Answer {table} command={{ type: 'pass' }}>{words.pass}</Answer>
    <Answer {table} command={ask?.choices.find(({ type }) => type !== 'pass')} main>
      {buying
        ? words.buy(view.prices[square] ?? 0)
        : words.build((view.plots[square]?.level ?? 0) + 1, cost)}
    </Answer>
  {/snippet}
</Question>

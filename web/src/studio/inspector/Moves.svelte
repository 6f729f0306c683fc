<!-- @component The moves of the match in hand. Pressing one goes to the position after it. -->
<script lang="ts">
  import { getBench } from '../context';
  import { moveInWords } from '../match/words';

  const { match } = getBench();

  /** How many are listed on each side of the one on show. */
  const AROUND = 150;

  const numbers = $derived.by(() => {
    const [first, last] = [
      Math.max(0, match.at - AROUND),
      Math.min(match.moves.length, match.at + AROUND),
    ];
    return Array.from({ length: last - first + 1 }, (_, place) => first + place);
  });
</script>

<ol class="scrolls" aria-label="Moves">
  {#each numbers as number (number)}
    {const move = $derived(match.moves[number - 1])}
    {const isShown = $derived(number === match.at)}
    <li
      class={[
        'row',
        { isShown, ahead: number > match.at, stopped: number === match.branch?.stop?.at },
      ]}
      {@attach (row) => void (isShown && row.scrollIntoView({ block: 'nearest' }))}
    >
      <button class="row grow" aria-current={isShown} onclick={() => match.go(number)}>
        <span class="number">{number}</span>
        <code class="clip">{move ? moveInWords(match, move) : 'The opening'}</code>
        <span class="hint clip">
          {[
            match.steps[number]?.kind,
            move?.bot && `by ${move.bot}`,
            move?.dice && `dice set to ${move.dice.join(' ')}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </button>
      {#if match.rules?.runs_lua && number <= match.at + 1}
        <button class="link" onclick={() => match.send({ type: 'enter', at: number, place: null })}>
          Step through
        </button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding: 0.15rem 0.75rem 0.15rem 0;
  }

  .isShown {
    background: var(--waiting);
  }

  .stopped {
    background: var(--wrong);
  }

  .ahead,
  .number {
    color: var(--soft);
  }

  .number {
    flex: none;
    width: 3rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .link {
    flex: none;
  }

  li:not(.isShown, :hover, :focus-within) .link {
    opacity: 0;
  }
</style>

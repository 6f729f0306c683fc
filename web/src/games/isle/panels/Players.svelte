<script lang="ts">
  import SeatLabel from '../../../match/SeatLabel.svelte';
  import { text as common } from '../../../text';
  import { number, signed } from '../../../text/language';
  import SeatCard from '../../SeatCard.svelte';
  import { plotsOf } from '../facts';
  import type { Stage } from '../motion/stage.svelte';
  import type { IsleTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import { conditionsOf } from './conditions';
  import Figure from './Figure.svelte';

  const { table, stage, open }: { table: IsleTable; stage: Stage; open: Open } = $props();
  const words = text.players;

  const { view, beat } = $derived(stage);
  const payment = $derived(beat.event?.type === 'paid' ? beat.event : undefined);
</script>

<ul aria-label={common.match.players}>
  {#each view.players as player, seat (seat)}
    {const worth = $derived(`${words.worth} ${number(view.worth[seat] ?? 0)}`)}
    <li>
      <SeatCard
        {seat}
        moving={seat === view.turn && !table.result}
        out={player.out}
        onclick={() => open({ kind: 'player', seat })}
      >
        <SeatLabel {table} {seat}>
          {#if !player.out}
            <span class="purse">
              <span class="cash">{number(player.cash)}</span>
              {#if payment && (payment.from === seat || payment.to === seat)}
                <b class={{ problem: payment.from === seat }}>
                  {signed(payment.from === seat ? -payment.amount : payment.amount)}
                </b>
              {:else}
                <span class="hint clip wide">{worth}</span>
              {/if}
            </span>
          {/if}
        </SeatLabel>
        {#if !player.out}
          <span class="facts">
            <Figure icon="bank" label={words.savings} value={player.savings} />
            <Figure icon="points" label={words.points} value={player.points} />
            <Figure icon="card" label={words.cards} value={view.hand_sizes[seat]} />
            <Figure icon="plot" label={words.land} value={plotsOf(view, seat).length} />
            <span class="narrow">{worth}</span>
            {#each conditionsOf(view, seat) as { piece, left } (piece)}
              <span class="condition">
                <Figure icon={piece} label={text.names[piece]} value={left} />
              </span>
            {/each}
          </span>
        {/if}
      </SeatCard>
    </li>
  {/each}
</ul>

<style>
  ul {
    --token: 1.9rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: 0.35rem;
  }

  @media (48rem <= width < 64rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    }
  }

  .purse,
  .facts {
    display: flex;
    align-items: center;
    gap: 0.1rem 0.45rem;
    white-space: nowrap;
  }

  .purse {
    align-items: baseline;
  }

  .purse .hint,
  .facts {
    font-size: 0.75rem;
  }

  .cash {
    font: 600 1.25em var(--display);
  }

  .facts {
    flex-wrap: wrap;
    margin-top: 0.25rem;
  }

  @media (width < 48rem) {
    .wide {
      display: none;
    }
  }

  @media (width >= 48rem) {
    .narrow {
      display: none;
    }
  }

  .condition {
    display: flex;
    padding: 0.05rem 0.3rem;
    border-radius: 1rem;
    background: var(--notice);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>

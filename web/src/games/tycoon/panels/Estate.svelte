<script lang="ts">
  import SeatLabel from '../../../match/SeatLabel.svelte';
  import { text as common } from '../../../text';
  import { number } from '../../../text/language';
  import SeatCard from '../../SeatCard.svelte';
  import { deedsOf, squareName } from '../lookup';
  import type { Stage } from '../motion/stage.svelte';
  import type { TycoonTable } from '../shapes';
  import type { Open } from '../sheets';
  import { text } from '../text';
  import Swatch from './Swatch.svelte';

  const { table, stage, open }: { table: TycoonTable; stage: Stage; open: Open } = $props();
  const { view, beat } = $derived(stage);
  const payment = $derived(beat.event?.type === 'paid' ? beat.event : undefined);
</script>

<ul aria-label={common.match.players}>
  {#each view.players as player, seat (seat)}
    {const moving = $derived(seat === view.turn && !table.result)}
    <li>
      <SeatCard {seat} {moving} out={player.out} onclick={() => open({ kind: 'holdings', seat })}>
        <SeatLabel {table} {seat}>
          {#if !player.out}
            <span class="purse">
              <span class="cash">{number(player.cash)}</span>
              {#if payment && (payment.from === seat || payment.to === seat)}
                <b class={{ loss: payment.from === seat }}>
                  {payment.from === seat ? '−' : '+'}{number(payment.amount)}
                </b>
              {:else}
                <span class="hint clip">
                  {player.jailed ? text.players.jailed : squareName(table.board, player.at)}
                </span>
              {/if}
            </span>
          {/if}
        </SeatLabel>
        {#if !player.out}
          <span class="estate">
            {#each deedsOf(view, seat) as { square } (square)}<Swatch {table} {square} />{/each}
            <span class="hint">{text.players.worth(view.net_worth[seat] ?? 0)}</span>
          </span>
        {/if}
      </SeatCard>
    </li>
  {/each}
</ul>

<style>
  ul {
    --token: 1.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: 0.35rem;
  }

  .purse {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    white-space: nowrap;
  }

  .purse .hint {
    font-size: 0.8em;
  }

  b {
    color: var(--accent);
  }

  .loss {
    color: var(--danger);
  }

  .cash {
    font: 600 1.25em var(--display);
  }

  .estate {
    display: none;
  }

  @media (width >= 64rem) {
    ul {
      --token: 2.4rem;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;
    }

    .estate {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 2px;
      margin-top: 0.35rem;
    }

    .estate .hint {
      margin-left: auto;
      font-size: 0.75rem;
    }
  }
</style>

<!-- @component A payment on its way between two tokens, or a token and the bank. -->
<script lang="ts">
  import type { Seat } from '../../../generated/tycoon';
  import { number } from '../../../text/language';
  import type { Beat } from '../motion/beats';
  import { BANK, cellOf, spotIn } from './layout';

  const { beat, squares }: { beat: Beat; squares: number } = $props();

  function purse(seat: Seat | null) {
    const player = seat === null ? undefined : beat.view.players[seat];
    return player ? spotIn(cellOf(player.at, squares), 0, 1) : BANK;
  }
</script>

{#if beat.event?.type === 'paid'}
  {const [from, to] = $derived([purse(beat.event.from), purse(beat.event.to)])}
  {#key beat}
    <span
      aria-hidden="true"
      style:--from="{from.x}cqw {from.y}cqw"
      style:--to="{to.x}cqw {to.y}cqw"
    >
      {number(beat.event.amount)}
    </span>
  {/key}
{/if}

<style>
  span {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 0;
    padding: 0.1em 0.55em;
    border: 0.14em solid #a9760f;
    border-radius: 1em;
    background: linear-gradient(#ffe9a3, #f0bd4f);
    box-shadow: 0 0.2em 0.5em #0006;
    color: #3a2800;
    font: 700 max(2.5cqw, 0.85rem) var(--display);
    pointer-events: none;
    transform: translate(-50%, -50%);
    animation: fly var(--beat) ease-in-out both;
  }

  @keyframes fly {
    0%,
    12% {
      translate: var(--from);
    }
    0%,
    100% {
      opacity: 0;
    }
    12%,
    88% {
      opacity: 1;
    }
    88%,
    100% {
      translate: var(--to);
    }
  }
</style>

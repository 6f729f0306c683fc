<!-- @component Acts out each beat over the map. An effect may outlast its beat, and removes itself. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Board } from '../../../generated/isle';
  import { signed } from '../../../text/language';
  import Icon from '../art/Icon.svelte';
  import type { Beat } from '../motion/beats';
  import { type Effect, effectsOf } from '../motion/effects';
  import { centreOf } from './geometry';

  const { board, beat }: { board: Board; beat: Beat } = $props();

  const MOST = 8;
  let playing = $state.raw<Effect[]>([]);

  $effect(() => {
    if (!beat.event || prefersReducedMotion.current) return;
    const fresh = effectsOf(beat.event, beat.view);
    if (fresh.length) playing = [...untrack(() => playing), ...fresh].slice(-MOST);
  });

  function place(square: number): string {
    const { x, y } = centreOf(board, square);
    return `${x}px ${y - 20}px`;
  }
</script>

{#each playing as effect (effect)}
  <div
    class={['effect', `is-${effect.kind}`]}
    aria-hidden="true"
    style:translate={place(effect.square)}
    style:--to={'to' in effect ? place(effect.to) : undefined}
    onanimationend={() => (playing = playing.filter((it) => it !== effect))}
  >
    {#if 'icon' in effect}<Icon name={effect.icon} />{/if}
    {#if effect.kind === 'note' && effect.amount}
      <b class={{ loss: effect.amount < 0 }}>{signed(effect.amount)}</b>
    {:else if effect.kind === 'blast'}
      <svg viewBox="-50 -50 100 100">
        {#each ['#e0452b', '#ffa630', '#fff3b0'] as fill, nth (fill)}
          <path
            d="M0-48l9 24 23-14-7 26 24 6-22 13 14 23-27-6-6 25-12-23-23 16 5-27-26-5 23-13-15-22 27 5z"
            transform="rotate({nth * 25}) scale({1 - nth * 0.3})"
            {fill}
          />
        {/each}
      </svg>
    {/if}
  </div>
{/each}

<style>
  .effect {
    --icon: 44px;
    position: absolute;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 4px;
    width: max-content;
    transform: translate(-50%, -50%);
    transform-origin: 0 0;
    pointer-events: none;
  }
  .is-note {
    --icon: 34px;
    padding: 4px 10px;
    border-radius: 24px;
    background: #fffbf1;
    box-shadow: 0 3px 8px #0006;
    color: #17693a;
    font-size: 31px;
    animation: rise 1.2s ease-out both;
  }
  .loss {
    color: #b02a18;
  }
  .is-flight {
    animation: fly 0.6s ease-in-out both;
  }
  .is-card {
    --icon: 76px;
    padding: 20px 10px;
    border: 4px solid #d9a93c;
    border-radius: 14px;
    background: #fffbf1;
    box-shadow: 0 6px 18px #0007;
    animation: rise 1.1s ease-out both;
  }
  .is-ring {
    width: 110px;
    height: 110px;
    margin-top: 20px;
    border: 8px solid #ffd24a;
    border-radius: 50%;
    animation: burst 0.6s ease-out both;
  }
  .is-blast {
    width: 190px;
    animation: burst 0.8s ease-out both;
  }
  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.5;
    }
    18%,
    75% {
      opacity: 1;
      scale: 1;
      transform: translate(-50%, -50%) translateY(-68px);
    }
    to {
      opacity: 0;
      transform: translate(-50%, -50%) translateY(-105px);
    }
  }
  @keyframes fly {
    50% {
      scale: 1.6;
    }
    to {
      translate: var(--to);
    }
  }
  @keyframes burst {
    from {
      scale: 0.2;
    }
    55% {
      opacity: 1;
    }
    to {
      opacity: 0;
      scale: 1.25;
    }
  }
</style>

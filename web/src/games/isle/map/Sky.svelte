<!-- @component The weather, over the whole window. It is kept faint where there is something to read. -->
<script lang="ts">
  import type { Weather } from '../../../generated/isle';

  const { weather }: { weather: Weather } = $props();
  const id = $props.id();

  const RAIN =
    'M30 10l-5 20M110 50l-5 20M190 20l-5 20M70 120l-5 20M160 140l-5 20M220 100l-5 20M20 190l-5 20M120 205l-5 20M205 195l-5 20';
  const GUSTS = 'M10 60q40-10 80 0c22 4 22-22 4-18M130 190q40 8 90-2M150 202h40';
  const streaks = $derived({ sun: '', fog: '', rain: RAIN, storm: RAIN, wind: GUSTS }[weather]);
</script>

<div class={weather} data-weather={weather}>
  {#if streaks}
    <svg aria-hidden="true">
      <pattern {id} width="240" height="240" patternUnits="userSpaceOnUse">
        <path d={streaks} />
      </pattern>
      <rect width="100%" height="100%" fill="url(#{id})" />
    </svg>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  svg {
    position: absolute;
    top: -240px;
    left: -240px;
    width: calc(100% + 240px);
    height: calc(100% + 240px);
    animation: pass var(--time) linear infinite;
  }
  path {
    fill: none;
    stroke: #fff9;
    stroke-linecap: round;
    stroke-width: 1.5;
  }
  .sun {
    background: radial-gradient(circle at 100% 0, #fff3b038, transparent 30%);
  }
  .rain {
    --time: 0.9s;
    --to: 0 240px;
    background: radial-gradient(#27415a08 50%, #27415a40);
  }
  .storm {
    --time: 0.45s;
    --to: 0 240px;
    background: radial-gradient(#1b204010 50%, #1b204070);
  }
  .wind {
    --time: 2.2s;
    --to: 240px 0;
  }
  .fog {
    background:
      radial-gradient(60% 14% at 25% 30%, #eef3f466, transparent),
      radial-gradient(60% 14% at 75% 68%, #eef3f466, transparent),
      radial-gradient(#eef3f410 55%, #eef3f490);
  }
  @media (prefers-color-scheme: dark) {
    div {
      opacity: 0.55;
    }
  }
  @keyframes pass {
    to {
      translate: var(--to);
    }
  }
</style>

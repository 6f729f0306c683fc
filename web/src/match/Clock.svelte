<script lang="ts">
  import { text } from '../text';
  import { duration, LOW_MS } from './duration';

  const { deadline }: { deadline: { ask: number; bank: number } } = $props();

  const HOUR_MS = 3_600_000;

  let now = $state(Date.now());
  const onBank = $derived(now >= deadline.ask && deadline.bank > deadline.ask);
  const left = $derived((onBank ? deadline.bank : deadline.ask) - now);
  const low = $derived(deadline.bank - now < LOW_MS);
  const label = $derived(onBank ? text.seat.spareTimeLeft : text.seat.timeLeft);
  const distant = $derived(left > 2 * HOUR_MS);

  $effect(() => {
    void deadline;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), distant ? 10_000 : 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" title={low ? text.seat.lowTime : label} class={{ onBank, low }}>
  {onBank ? '+' : ''}{duration(left)}{low ? ' !' : ''}
</span>

<style>
  span {
    flex: none;
    padding: 0.1rem 0.35rem;
    border-radius: 0.4rem;
    background: var(--well);
    color: var(--ink);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  .onBank {
    background: var(--notice);
  }

  .low {
    background: var(--danger);
    color: var(--card);
    animation: beat 1s infinite;
  }

  @keyframes beat {
    15% {
      scale: 1.1;
    }
  }
</style>

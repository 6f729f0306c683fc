<script lang="ts">
  import { text } from '../text';
  import { duration } from './duration';

  const { deadline }: { deadline: { ask: number; bank: number } } = $props();

  const URGENT_MS = 10_000;
  let now = $state(Date.now());
  const onBank = $derived(now >= deadline.ask);

  $effect(() => {
    void deadline;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span
  role="timer"
  title={onBank ? text.seat.spareTimeLeft : text.seat.timeLeft}
  class={{ urgent: onBank || deadline.bank - now < URGENT_MS }}
>
  {onBank ? '+' : ''}{duration((onBank ? deadline.bank : deadline.ask) - now)}
</span>

<style>
  span {
    flex: none;
    padding: 0.1rem 0.35rem;
    border-radius: 0.4rem;
    background: var(--well);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .urgent {
    background: var(--danger);
    color: var(--card);
  }
</style>

<!-- @component An attack in flight: the card, and each mirror that has turned it. -->
<script lang="ts">
  import type { Attack } from '../../../generated/isle';
  import Token from '../../../ui/Token.svelte';
  import Icon from '../art/Icon.svelte';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';

  const { table, attack }: { table: IsleTable; attack: Attack } = $props();
  const words = text.attack;

  const chain = $derived(
    Array.from({ length: attack.mirrors + 1 }, (_, nth) => ({
      seat: (attack.mirrors - nth) % 2 ? attack.to : attack.from,
      card: nth ? ('mirror' as const) : attack.card,
    })),
  );
</script>

<ol aria-label={words.chain}>
  {#each chain as { seat, card }, nth (nth)}
    {const said = $derived(words.played(table.name(seat), text.names[card]))}
    <li title={said}>
      <span class="link"><Token {seat} /><Icon name={card} /></span>
      <span class="unseen">{said}</span><span aria-hidden="true">→</span>
    </li>
  {/each}
  <li aria-hidden="true"><Token seat={attack.to} /></li>
</ol>

<style>
  ol,
  li,
  .link {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
  }

  ol {
    --icon: 1.25rem;
    --token: 1.25rem;
    flex-wrap: wrap;
  }

  .link {
    padding: 0.1rem 0.3rem;
    border-radius: 0.6rem;
    background: var(--well);
  }
</style>

<!-- @component On a fork's button: the goals of the mover's quests to which that road is the way. -->
<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import Icon from '../art/Icon.svelte';
  import type { IsleTable } from '../shapes';
  import { goalName } from './objects';
  import { goalsBy } from './roads';
  import { text } from './text';

  const { table, road }: { table: IsleTable; road: Square } = $props();
</script>

{#each goalsBy(table.board, table.view, road) as { quest, steps }, nth (nth)}
  <small>
    <Icon name="flag" /><span class="unseen">{text.quest}</span>
    {text.goalIn(goalName(table, quest), steps)}
  </small>
{/each}

<style>
  small {
    --icon: 0.9rem;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
    border-radius: 0.4rem;
    background: var(--notice);
    color: var(--ink);
    font-size: 0.75rem;
  }
</style>

<!-- @component A game's bots as the options of a select: its levels in order, and then the others. -->
<script lang="ts">
  import { levelsOf } from '../app/levels';
  import { text } from '../text';

  interface Props {
    bots: string[];
    /** Goes before a bot's name in an option's value. */
    prefix?: string;
    label?: (name: string) => string;
  }

  const { bots, prefix = '', label = (name) => name }: Props = $props();
  const { botName, atLevel, levels: names, otherBots } = text.seat;
  const levels = $derived(levelsOf({ bots }));
</script>

{#snippet others()}
  {#each bots.filter((bot) => !levels.some((level) => level === bot)) as bot (bot)}
    <option value={prefix + bot}>{label(botName(bot))}</option>
  {/each}
{/snippet}

{#each levels as bot (bot)}
  <option value={prefix + bot}>{label(atLevel(botName(bot), names[bot]))}</option>
{/each}
{#if levels.length}
  <optgroup label={otherBots}>{@render others()}</optgroup>
{:else}
  {@render others()}
{/if}

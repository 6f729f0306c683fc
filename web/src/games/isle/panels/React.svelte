<script lang="ts">
  import type * as isle from '../../../generated/isle';
  import Answer from '../../Answer.svelte';
  import { choicesOf } from '../../asks';
  import Icon from '../art/Icon.svelte';
  import { effectOf } from '../facts';
  import type { IsleTable } from '../shapes';
  import { text } from '../text';
  import Attack from './Attack.svelte';

  const { table, attack }: { table: IsleTable; attack: isle.Attack } = $props();
  const words = text.attack;

  const answers = $derived(choicesOf(table.ask, 'play'));
  const heading = $derived(attack.mirrors ? words.backOnYou : words.onYou);
</script>

<h2>{heading(table.name(attack.from), text.names[attack.card])}</h2>
<Attack {table} {attack} />
<p class="hint"><q>{effectOf(table.board, attack.card)}</q></p>
<div class="actions">
  {#each answers as command, nth (command.card)}
    <Answer {table} {command} main={nth === 0} wary>
      <Icon name={command.card} />{text.kit.play(text.names[command.card])}
    </Answer>
  {/each}
  <Answer {table} command={{ type: 'pass' }} main={!answers.length} wary>{words.suffer}</Answer>
</div>
{#if !answers.length}<p class="hint">{words.defenceless}</p>{/if}

<script lang="ts">
  import Shell from '../../shell/Shell.svelte';
  import { text as common } from '../../text';
  import type { TableProps } from '../table';
  import Grid from './Grid.svelte';
  import type { Four } from './shapes';
  import { text } from './text';

  const { table }: TableProps<Four> = $props();

  const ending = $derived({ reason: table.view.line.length ? text.lined : text.drawn });
</script>

<Shell {table} {ending} promptHeight="4.25rem">
  {#snippet board()}<Grid {table} />{/snippet}
  {#snippet prompt()}
    <h2>
      {table.ask ? text.ask : common.match.waitingFor(table.waiting.map((it) => table.name(it)))}
    </h2>
    <p class="hint">{text.goal}</p>
  {/snippet}
</Shell>

<!-- @component One line of the news or the log. -->
<script lang="ts">
  import { text } from '../text';
  import Token from '../ui/Token.svelte';
  import type { ToldLine } from './lines';

  const { line, detail }: { line: ToldLine; detail?: string } = $props();
</script>

<span class="token">
  {#if line.seat != null}<Token seat={line.seat} />{/if}
</span>
<span class="grow">
  {line.words}{#if line.by}<small>{text.moves.by[line.by]}</small>{/if}
  {#if detail}<span class="detail">{detail}</span>{/if}
</span>

<style>
  .token {
    --token: 1.2em;
    flex: none;
    width: 1.55em;
  }

  .detail {
    color: var(--soft);
  }

  small {
    margin-left: 0.4em;
    padding: 0 0.35em;
    border-radius: 0.4em;
    background: var(--notice);
    color: var(--ink);
    font-weight: 600;
    white-space: nowrap;
  }
</style>

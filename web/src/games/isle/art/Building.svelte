<!-- @component What stands on an owned plot: a flag, and then one storey for each level. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { INK } from './pictures';

  const { level, colour }: { level: number; colour: string } = $props();

  const STOREY = 11.5;
</script>

<g stroke={INK} stroke-width="1.4" stroke-linejoin="round">
  {#each { length: level }, storey (storey)}
    {const wide = $derived(19 - storey * 2.5)}
    <g transform="translate(0 {-storey * STOREY})">
      <path d="M{-wide} 0v-12H{wide}V0z" fill="#fffdf6" />
      <path d="M{3 - wide}-7h6v4.5h-6zM{wide - 9}-7h6v4.5h-6z" class="window" stroke-width="0.8" />
      {#if storey === 0}<path d="M-3.5 0v-8h7v8z" fill="#8d5f3b" stroke-width="0.8" />{/if}
      <path
        d={storey === level - 1
          ? `M${-wide - 7}-12q4 4 8 3H${wide - 1}q4 1 8-3Q${wide - 6}-14 ${wide - 9}-21H${9 - wide}Q${6 - wide}-14 ${-wide - 7}-12z`
          : `M${-wide - 6}-12q3 4 7 3H${wide - 1}q4 1 7-3l-9-2H${3 - wide}z`}
        fill={colour}
      />
      {#if storey === 3}<path d="M-6-24H6v3H-6z" fill="#f6c445" />{/if}
    </g>
  {:else}
    <path
      d="M-20 0v-9M-12 0v-9M12 0v-9M20 0v-9M-23-5h14M9-5h14"
      stroke="#8d5f3b"
      stroke-width="2.4"
    />
    <path d="M0 0v-34l20 7-20 8" fill={colour} stroke-width="1.8" />
  {/each}
</g>

<style>
  .window {
    fill: var(--window);
  }
</style>

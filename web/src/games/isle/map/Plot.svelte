<!-- @component A plot, round the origin. Its foot has its street's letter, and its toll or price. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Square } from '../../../generated/isle';
  import { markOf } from '../../../ui/marks';
  import Building from '../art/Building.svelte';
  import Drawing from '../art/Drawing.svelte';
  import type { Land } from '../shapes';
  import { streetColour, streetLetter } from './signs';
  import { brief } from './text';

  const { view, square, street }: { view: Land; square: Square; street: number } = $props();

  const owner = $derived(view.plots[square]?.owner ?? null);
  const level = $derived(view.plots[square]?.level ?? 0);
  const spell = $derived(view.spells[street]?.kind);
  const mark = $derived(owner === null ? null : markOf(owner));
  const amount = $derived(brief((mark ? view.tolls : view.prices)[square] ?? 0));
</script>

<rect x="-38" y="-32" width="76" height="76" rx="12" class="side" />
<rect x="-38" y="-38" width="76" height="76" rx="12" class="top" />
{#if mark}
  <rect
    x="-36.5"
    y="-36.5"
    width="73"
    height="73"
    rx="11"
    fill={mark.colour}
    fill-opacity="0.2"
    stroke={mark.colour}
    stroke-width="3"
  />
{/if}
<path
  d="M-38 14h76v12q0 12-12 12h-52q-12 0-12-12z"
  fill={mark?.colour ?? streetColour(street)}
  fill-opacity={mark ? 1 : 0.4}
/>
<path d="M-38 14h21v24h-9q-12 0-12-12z" fill={streetColour(street)} />
<text x="-27" y="31" class="letter">{streetLetter(street)}</text>
<text x="10" y="32.5" class={[mark ? 'toll' : 'price', { long: amount.length > 3 }]}>{amount}</text>

{#if mark || level}
  <g transform="translate(0 11)"><Building {level} colour={mark?.colour ?? '#999'} /></g>
{:else}
  <ellipse cy="3" rx="22" ry="6" fill="#b9d793" />
  <path d="M-2 4v-14h4V4z" fill="#a5794f" />
  <path
    d="M-14-27h22l8 9-8 9h-22z"
    fill={streetColour(street)}
    stroke="#a5794f"
    stroke-width="2"
    stroke-linejoin="round"
  />
  <circle cx="-2" cy="-18" r="4.5" fill="#fffaec" stroke="#a5794f" stroke-width="1.5" />
{/if}

{#if spell === 'festival'}
  <path d="M-38-36q38 16 76 0" fill="none" stroke="#33302e" stroke-width="1.5" />
  <path d="M-20-30l5 11 6-9zM8-28l7 9 4-11z" fill="#f6c445" stroke="#33302e" />
{:else if spell}
  <path d="M-26 6l63-10" stroke="#f6c445" stroke-width="8" />
  <path d="M-26 6l63-10" stroke="#33302e" stroke-width="8" stroke-dasharray="8" />
{/if}
{#if spell}<Drawing name={spell} x={31} y={-28} size={28} />{/if}

{#each { length: level }, pip (pip)}
  <circle cx="-31" cy={9.5 - pip * 7} r="3" fill="#ffd24a" stroke="#33302e" stroke-width="1.2" />
{/each}

{#if mark}<circle cx="-29" cy="-29" r="13" fill={mark.colour} stroke="#fffbf1" stroke-width="2" />
  <path
    d={mark.path}
    fill="#fff"
    fill-rule="evenodd"
    transform="translate(-37.4 -37.4) scale(.7)"
  />
{/if}

<style>
  .side {
    fill: var(--tile-side);
  }
  .top {
    fill: var(--tile);
  }
  text {
    fill: #33302e;
    font-weight: 700;
    text-anchor: middle;
  }
  .letter {
    font-size: 15px;
  }
  .price {
    fill: #5b5348;
    font-size: 17px;
    font-weight: 500;
  }
  .toll {
    fill: #fff;
    font-size: 20px;
  }
  .long {
    font-size: 17px;
  }
</style>

<!-- @component A player's token, standing on the origin, with all that it rides and carries. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Player, Seat, Spirit } from '../../../generated/isle';
  import { markOf } from '../../../ui/marks';
  import Drawing from '../art/Drawing.svelte';
  import { disc } from '../art/pictures';

  interface Props {
    seat: Seat;
    player: Player;
    spirit?: Spirit;
    mine: boolean;
    moving: boolean;
  }

  const { seat, player, spirit, mine, moving }: Props = $props();

  const BODY = 'M-14-2q8-10 7-24H7q-1 14 7 24Q0 6-14-2z';

  const mark = $derived(markOf(seat));
  const snail = $derived(player.charms.some(({ kind }) => kind === 'snail'));
  const mount = $derived(snail ? 'snail' : player.vehicle);
  const trouble = $derived(player.hospital ? 'hospital' : player.asleep ? 'lullaby' : null);
</script>

<ellipse rx="18" ry="7" fill="#0005" />
{#if moving}<ellipse rx="24" ry="10" fill="none" stroke="#ffd24a" stroke-width="5" />{/if}
<g transform={moving ? 'scale(1.12)' : undefined} stroke-linejoin="round">
  <path d={BODY + disc(0, -38, 21.5)} stroke="#0004" stroke-width="15" /><path
    d={BODY + disc(0, -38, 21.5)}
    stroke="#fff"
    stroke-width="8"
  />
  <path d={BODY} fill={mark.colour} stroke="#22201e" stroke-width="2" />
  <circle cy="-38" r="21.5" fill={mine ? '#ffd24a' : '#fffbf1'} stroke="#22201e" stroke-width="2" />
  <circle cy="-38" r="17" fill={mark.colour} />
  <path d={mark.path} fill="#fff" fill-rule="evenodd" transform="translate(-12 -50)" />
  {#if mount}<Drawing name={mount} y={-8} size={42} />{/if}
  {#if spirit}<Drawing name={spirit} x={-17} y={-70} size={42} />{/if}
  {#if trouble}<Drawing name={trouble} x={-19} y={-18} size={26} />{/if}
  {#if player.bomb !== null}
    <Drawing name="bomb" x={25} y={-62} size={46} />
    <text x="22" y="-50" fill={player.bomb <= 6 ? '#ffd24a' : '#fff'}>{player.bomb}</text>
  {/if}
  {#if moving && !spirit}<path
      d="M-9-78H9L0-64z"
      fill="#ffd24a"
      stroke="#22201e"
      stroke-width="2"
    />{/if}
</g>

<style>
  text {
    font-size: 17px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>

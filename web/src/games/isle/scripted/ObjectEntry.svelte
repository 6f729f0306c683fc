<!-- @component What a scripted square, street or character does, and with a `view` how it stands now. -->
<script lang="ts">
  import type { View } from '../../../generated/isle';
  import type { Setting } from '../facts';
  import Entry from '../panels/Entry.svelte';
  import { objectName, spoken } from './names';
  import { adjustmentsOf, pictureOf } from './objects';
  import { text } from './text';

  interface Props {
    table: Setting;
    number: number;
    view?: View;
    note?: string;
  }

  const { table, number, view, note }: Props = $props();

  const { board } = $derived(table);
  const about = $derived(board.objects?.[number]?.about);
  const notice = $derived(view?.scripted?.notices[number]);
</script>

<Entry piece={pictureOf(board, number)} name={objectName(board, number)} {note}>
  {#if about}{spoken(table, about)}{/if}
  {#if notice}<strong>{spoken(table, notice)}</strong>{/if}
  {#each view ? adjustmentsOf(view, number) : [] as { figure, percent } (figure)}
    <strong>{text.percent(text.adjusted[figure], percent)}</strong>
  {/each}
  {#if view?.scripted?.switched_off.includes(number)}<strong>{text.off}</strong>{/if}
</Entry>

<style>
  strong {
    display: block;
    font-weight: 600;
  }
</style>

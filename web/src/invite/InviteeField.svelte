<!-- @component The account that a seat of a new match is to be kept for. -->
<script lang="ts">
  import { LONGEST_NAME } from '../app/guest.svelte';
  import type { SeatSpec } from '../generated/protocol';
  import { INVITEE } from '../home/setup';
  import Suggestions from './Suggestions.svelte';
  import { words } from './text';

  interface Props {
    seats: SeatSpec[];
    seat: number;
    onchange: (spec: SeatSpec) => void;
  }

  const { seats, seat, onchange }: Props = $props();

  const names = $derived(
    seats.map((it) => (it.startsWith(INVITEE) ? it.slice(INVITEE.length) : '')),
  );
  const typed = $derived(names[seat] ?? '');
  const set = (name: string) => onchange(INVITEE + name);
</script>

<label class="field">
  <span class="hint">{words.nameFor(seat + 1)}</span>
  <input
    required
    pattern=".*\S.*"
    maxlength={LONGEST_NAME}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={() => typed, set}
  />
</label>
<Suggestions {typed} taken={names} onpick={set} />

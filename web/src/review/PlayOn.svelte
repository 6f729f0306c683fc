<!-- @component Starts a new match from a position of one that is over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { door } from '../app/door.svelte';
  import type { Clock, PlayOn, PlayOnSeats, SeatSpec, Summary } from '../generated/protocol';
  import ClockField from '../home/ClockField.svelte';
  import SeatFields from '../home/SeatFields.svelte';
  import { spareSeat, usualClock } from '../home/setup';
  import { Starter } from '../home/starter.svelte';
  import { words as home } from '../home/text';
  import type { LiveMatch } from '../match/live.svelte';
  import { call } from '../net/api';
  import AboutGuests from '../ui/AboutGuests.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import Pending from '../ui/Pending.svelte';
  import { Reading } from '../ui/reading.svelte';
  import { text } from './text';

  interface Props {
    match: LiveMatch;
    entry: number;
    /** The seats that the match waited for there. */
    waiting: readonly number[];
    onclose: () => void;
  }

  const { match, entry, waiting, onclose }: Props = $props();
  const words = text.playOn;
  const starter = new Starter();
  const path = untrack(() => `matches/${match.summary.id}/play-on`);
  const position = new Reading(() => () => call<PlayOnSeats>(`${path}?entry=${entry}`));

  let chosenClock = $state.raw<Clock | null>();

  const out = $derived(position.value?.out ?? []);
  const names = $derived(match.seats.map((_, seat) => match.name(seat)));
  const own = $derived(
    [match.seat ?? [], waiting, [...names.keys()]].flat().find((seat) => !out.includes(seat)),
  );
  let seats: SeatSpec[] = $derived(
    match.seats.map(({ bot }, seat) =>
      seat === own ? 'me' : bot ? `bot:${bot}` : spareSeat(match.info),
    ),
  );
  const clock = $derived(chosenClock === undefined ? usualClock(seats) : chosenClock);

  function start(submit: SubmitEvent) {
    submit.preventDefault();
    const wanted: PlayOn = { entry, seats: seats.map((seat) => seat.trim()), clock };
    void starter.start(wanted, (token, body, idempotencyKey) =>
      call<Summary>(path, { token, body, idempotencyKey }),
    );
  }
</script>

<Dialog title={words.title(entry)} problem={starter.problem} holdsDraft {onclose}>
  {#if door.barred}
    <AboutGuests />
  {:else if position.value}
    <form class="stack" onsubmit={start}>
      <p class="hint">{words.about}</p>
      <NameField />
      <SeatFields game={match.info} position={{ names, out, outLabel: words.out }} bind:seats />
      <ClockField bind:clock={() => clock, (chosen) => (chosenClock = chosen)} />
      <div class="field dialog-foot">
        <button class="button main" aria-disabled={starter.busy}>{home.setUp.start}</button>
      </div>
    </form>
  {:else}
    <Pending of={position} />
  {/if}
</Dialog>

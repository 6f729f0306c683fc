<!-- @component Opens the game to other people, and lists their matches. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { PlaytestStatus } from '../../generated/studio';
  import QrCode from '../../room/QrCode.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import { api } from '../api';
  import { counted, Task } from '../ui/task.svelte';

  interface Props {
    game: string;
    /** Undefined until the studio has told. */
    status: PlaytestStatus | null | undefined;
    onopened: (game: string) => Promise<void>;
  }

  let { game, status = $bindable(), onopened }: Props = $props();

  const POLL_MS = 1500;

  const task = new Task();

  onMount(() => {
    // If the studio cannot be asked, the page says so at its top.
    const read = () =>
      void api.playtest().then(
        (it) => task.busy || (status = it),
        () => null,
      );
    const polling = setInterval(read, POLL_MS);
    read();
    return () => clearInterval(polling);
  });

  const start = () => task.run(async () => (status = await api.startPlaytest(game)));
  const stop = () => task.run(async () => (status = await api.stopPlaytest()));
  const open = (id: string) =>
    task.run(async () => onopened((await api.openPlaytestMatch(id)).game));
</script>

{#if status?.game === game}
  {#if status.network_url}
    <CopyField label="For friends on your network" value={status.network_url} />
    <QrCode content={status.network_url} label="The same address, for a camera" />
  {:else}
    <p class="callout">No address was found at which other devices can reach this computer.</p>
  {/if}
  <p>
    <a href={status.own_url} target="_blank" rel="noreferrer">Open the lobby</a> to start a match and
    invite them.
  </p>
  <ul aria-label="Matches">
    {#each status.matches as { id, names, moves, is_current, ...match } (id)}
      <li class="row">
        <span class="grow">
          <bdi>{names.map((name) => name ?? 'an open seat').join(', ')}</bdi>
          <span class={match.status === 'failed' ? 'problem' : 'hint'}>
            {match.status}, {counted(moves, 'move')}{is_current ? '' : ', older rules'}
          </span>
        </span>
        {#if match.status !== 'waiting'}
          <button class="button small" onclick={() => open(id)}>Open here</button>
        {/if}
      </li>
    {/each}
  </ul>
  <button class="button danger" aria-disabled={task.busy} onclick={stop}>End the playtest</button>
{:else if status !== undefined}
  <p>
    Anybody on your network can then play {game} at the ordinary table, and gets nothing of the studio.
    What you save reaches new matches, and those under way whose moves it does not change.
  </p>
  {#if status}<p class="callout">This ends the playtest of {status.game}.</p>{/if}
  <button class="button main" aria-disabled={task.busy} onclick={start}>Start a playtest</button>
{/if}
{#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}

<style>
  li {
    padding: 0.2rem 0;
  }
</style>

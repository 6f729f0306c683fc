<!-- @component Asks what to call a test of the match in hand, and what it should expect. -->
<script lang="ts">
  import type { Place } from '../../generated/studio';
  import Dialog from '../../ui/Dialog.svelte';
  import { getBench } from '../context';
  import { changedKeys, entriesOf, preview } from '../inspector/tree';
  import { moveName } from '../match/words';
  import { Task } from '../ui/task.svelte';

  const { onkept, onclose }: { onkept: (place: Place, from: number) => void; onclose: () => void } =
    $props();
  const { api, match, save } = getBench();

  const { state: now, before } = match.position ?? {};
  const isLua = !!match.rules?.is_lua;
  const values = [...entriesOf(now, 1)].filter(([key]) => /^\w+$/.test(key));
  const changed = changedKeys(now, before);
  const keeping = new Task();

  let name = $state('');
  let from = $state(Math.max(0, match.at - 1));
  let fields = $state(values.map(([key]) => key).filter((key) => changed.includes(key)));
  let code = $state<string>();

  async function keep() {
    if (!(await save())) throw new Error('a file could not be saved');
    const kept = await api.keepTest({ name, from, fields });
    if (kept.type === 'rust') code = kept.code;
    else onkept(kept.place, kept.from);
  }
</script>

<Dialog title="Keep as a test" problem={keeping.problem} holdsDraft {onclose}>
  {#if code}
    <label class="field">
      <span>Paste this among your tests, and make the game there as they do.</span>
      <textarea
        class="mono"
        rows="14"
        wrap="off"
        readonly
        value={code}
        onfocus={(it) => it.currentTarget.select()}></textarea>
    </label>
  {:else}
    <form class="stack" onsubmit={keeping.submits(keep)}>
      <p>It plays up to {moveName(match.at)}, and expects what is there now.</p>
      <label class="field">
        <span class="label">Name</span>
        <!-- svelte-ignore a11y_autofocus (it is the one field that must be filled) -->
        <input
          required
          autofocus
          maxlength="200"
          placeholder="the last stone wins"
          bind:value={name}
        />
      </label>
      {#if isLua}
        <label class="field">
          <span class="label">Begin after move</span>
          <input type="number" required min="0" max={match.at} bind:value={from} />
          <span class="hint">
            The test starts from that position, or from an earlier one if <code>play</code> cannot start
            there. With 0 it has the seed and every move.
          </span>
        </label>
        <fieldset>
          <legend class="label">Expect these fields, besides who is asked</legend>
          {#each values as [key, value] (key)}
            <label class="row">
              <input type="checkbox" value={key} bind:group={fields} />
              <code class="clip"><b>{key}</b> = {preview(value, true)}</code>
            </label>
          {/each}
        </fieldset>
      {/if}
      <div class="dialog-foot actions">
        <button class="button main" aria-disabled={keeping.busy}>
          {isLua ? 'Save the test' : 'Write the test'}
        </button>
      </div>
    </form>
  {/if}
</Dialog>

<style>
  fieldset label {
    padding: 0.15rem 0;
  }
</style>

<!-- @component Keeps the selected object's script open in the editor, and the two alike. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scriptable } from '../../editor/interface';
  import { getBench } from '../context';
  import { scriptName } from './objects';

  interface Props extends Scriptable {
    /** Told the script's name, and null once there is none to show. */
    onopen: (name: string | null) => void;
  }

  const { selection, script, setScript, onopen }: Props = $props();
  const { files } = getBench();

  const STARTER = `sign = { about = "Whoever stops here finds 50." }

function on_stop(seat)
  pay(seat, 50)
end
`;

  const name = $derived(scriptName(selection));
  const hasScript = $derived(script !== undefined);
  const buffer = $derived(hasScript ? files.buffers.get(name) : undefined);

  $effect(() => {
    if (!hasScript) return;
    const opened = name;
    untrack(() => {
      void files.load(opened);
      onopen(opened);
    });
    return () => onopen(null);
  });

  $effect(() => {
    const [shown, text] = [buffer, script];
    if (text !== undefined) untrack(() => shown?.replace(text));
  });

  $effect(() => {
    const typed = buffer?.text;
    if (typed !== undefined) untrack(() => typed === script || setScript(typed));
  });
</script>

{#if !hasScript}
  <button class="button small" onclick={() => setScript(STARTER)}>Add a script</button>
{:else if selection.kind !== 'character'}
  <button class="button small" onclick={() => setScript(undefined)}>Remove the script</button>
{/if}

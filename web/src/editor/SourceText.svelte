<!-- @component A text that cannot be drawn as a board, to be mended by hand. -->
<script lang="ts">
  import { wordsOf } from './remarks';
  import { useSession } from './session.svelte';
  import { words } from './text';

  const { ontype, ondone }: { ontype: () => void; ondone: () => void } = $props();
  const session = useSession();

  let field: HTMLTextAreaElement;

  function goTo(line: number) {
    const lines = field.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * (line - 3)) / lines.length;
  }
</script>

<div class="card stack" data-panel>
  <p>{words.source.about}</p>
  <textarea
    aria-label={words.source.label}
    spellcheck="false"
    autocapitalize="off"
    value={session.text}
    bind:this={field}
    oninput={() => {
      ontype();
      session.type(field.value);
    }}></textarea>
  {#if session.trouble}<p class="problem" role="alert">{session.trouble}</p>{/if}
  {#each session.remarks.filter((it) => it.isMistake) as remark, nth (nth)}
    <button class="problem" onclick={() => goTo(remark.line)}>
      <u>{words.source.line(remark.line)}</u>
      {wordsOf(remark)}
    </button>
  {/each}
  <button class="button main" disabled={!session.doc} onclick={ondone}>{words.source.done}</button>
</div>

<style>
  textarea {
    height: calc(var(--room) * 0.55);
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    color: inherit;
    font:
      1rem/1.4 ui-monospace,
      monospace;
    white-space: pre;
  }

  .problem {
    text-align: start;
  }
</style>

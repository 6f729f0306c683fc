<!-- @component A name, which typing replaces, or a sentence. Enter goes on to the next name. -->
<script lang="ts">
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    value: string;
    isSentence?: boolean;
    /** A phone's keyboard then adds no capitals. */
    isId?: boolean;
    oninput: (value: string) => void;
    /** What Enter does instead. */
    onenter?: () => void;
  }

  const { value, isSentence, isId, oninput, onenter, ...field }: Props = $props();

  /** What is being typed, which the board may show otherwise once it is translated. */
  let typed = $state<{ text: string; as: string }>();

  const shown = $derived(typed?.as === value ? typed.text : value);

  function input({ currentTarget }: { currentTarget: { value: string } }) {
    // A pasted line break, or half of an emoji, could not be sent.
    const text = currentTarget.value.replace(/[\n\t]/g, ' ').replace(/\p{Cs}/gu, '');
    oninput(text);
    typed = { text, as: value };
  }

  function enter(key: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (key.key !== 'Enter' || key.isComposing) return;
    key.preventDefault();
    if (onenter) return onenter();
    const panel = key.currentTarget.closest('[data-panel]');
    const names = [...(panel?.querySelectorAll<HTMLElement>('[enterkeyhint]') ?? [])].filter(
      (it) => !it.closest('details:not([open])'),
    );
    const next = names[names.indexOf(key.currentTarget) + 1];
    if (next && !isSentence) next.focus();
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    {#if isSentence}
      <textarea {...control} rows="3" value={shown} oninput={input} onkeydown={enter}></textarea>
    {:else}
      <input
        {...control}
        autocomplete="off"
        autocapitalize={isId ? 'off' : 'words'}
        enterkeyhint="next"
        value={shown}
        oninput={input}
        onkeydown={enter}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--well);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>

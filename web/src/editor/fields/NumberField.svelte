<!--
@component While what is typed is no number, the board keeps the one that it had before, and the field
counts as a mistake. If the field goes or moves on in that state, a notice says so.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { useSession } from '../session.svelte';
  import { words } from '../text';
  import Field, { type FieldProps } from './Field.svelte';
  import { readFigure } from './figure';

  interface Props extends FieldProps {
    value: number;
    oninput: (value: number) => void;
  }

  const { value, oninput, ...field }: Props = $props();
  const session = useSession();

  let box: HTMLElement;
  let typed = $state.raw<{ text: string; as: number; label: string; path?: string }>();
  let before: number | undefined;

  const shown = $derived(typed?.as === value && typed.path === field.path ? typed.text : undefined);
  const isUnfit = $derived(shown !== undefined && readFigure(shown) === undefined);

  $effect(() => {
    if (!isUnfit) return;
    const own = box;
    session.unfit.add(own);
    return () => session.unfit.delete(own);
  });
  $effect(() => {
    if (!typed || shown !== undefined) return;
    // A new value for the same key, as from Undo, speaks for itself.
    if (typed.path !== field.path) untrack(tellIfLost);
    typed = before = undefined;
  });
  onDestroy(tellIfLost);

  function tellIfLost() {
    if (typed && readFigure(typed.text) === undefined)
      session.notice = words.putBack(typed.label, typed.as);
  }

  function input(text: string) {
    before ??= value;
    oninput(readFigure(text) ?? before);
    typed = { text, as: value, label: field.label, path: field.path };
  }

  function leave() {
    before = undefined;
    if (!isUnfit) typed = undefined;
  }
</script>

<Field {...field} problem={isUnfit ? words.notFigure : undefined}>
  {#snippet children(control)}
    <input
      {...control}
      bind:this={box}
      inputmode="numeric"
      autocomplete="off"
      value={shown ?? value}
      oninput={({ currentTarget }) => input(currentTarget.value)}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onblur={leave}
    />
  {/snippet}
</Field>

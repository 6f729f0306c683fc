<!-- @component While what is typed is no number, the board keeps the one that it had before. -->
<script lang="ts">
  import { words } from '../text';
  import Field, { type FieldProps } from './Field.svelte';
  import { readFigure } from './figure';

  interface Props extends FieldProps {
    value: number;
    oninput: (value: number) => void;
  }

  const { value, oninput, ...field }: Props = $props();

  let typed = $state<{ text: string; as: number }>();
  let before: number | undefined;

  const shown = $derived(typed?.as === value ? typed.text : undefined);
  const problem = $derived(shown && readFigure(shown) === undefined ? words.notFigure : undefined);

  function input(text: string) {
    before ??= value;
    oninput(readFigure(text) ?? before);
    typed = { text, as: value };
  }

  function leave() {
    before = undefined;
    if (!problem) typed = undefined;
  }
</script>

<Field {...field} {problem}>
  {#snippet children(control)}
    <input
      {...control}
      inputmode="numeric"
      autocomplete="off"
      value={shown ?? value}
      oninput={({ currentTarget }) => input(currentTarget.value)}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onblur={leave}
    />
  {/snippet}
</Field>

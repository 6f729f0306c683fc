<!-- @component A control with its label, and the server's remarks on its key. -->
<script lang="ts" module>
  export interface FieldProps {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    /** Its key in the file, such as `squares.3.price`. */
    path?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useSession } from '../session.svelte';
  import Remarks from './Remarks.svelte';

  interface Props extends FieldProps {
    /** What was typed is no value at all. */
    problem?: string;
    children: Snippet<[{ id: string; 'aria-invalid': boolean; 'aria-describedby'?: string }]>;
  }

  const { label, bare, path, problem, children }: Props = $props();
  const id = $props.id();
  const session = useSession();

  const remarks = $derived(
    problem
      ? [{ line: 0, path: '', message: problem, isMistake: true }]
      : path
        ? session.within(path)
        : [],
  );
</script>

<div class="field">
  <label class={bare ? 'unseen' : 'label'} for={id}>{label}</label>
  {@render children({
    id,
    'aria-invalid': remarks.some((it) => it.isMistake),
    'aria-describedby': remarks.length ? `${id}-remarks` : undefined,
  })}
  <Remarks {remarks} id="{id}-remarks" />
</div>

<style>
  div {
    position: relative;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  div :global([aria-invalid='true']) {
    border-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }
</style>

<!-- @component The first field of either way in. It takes the focus. -->
<script lang="ts">
  import { LONGEST_NAME } from '../app/guest.svelte';
  import { words } from './text';

  let { value = $bindable() }: { value: string } = $props();

  /** Once the dialog round it has opened, which moves the focus itself. */
  const takeFocus = (input: HTMLInputElement) => queueMicrotask(() => input.focus());
</script>

<label class="field">
  <span class="label">{words.name}</span>
  <input
    bind:value
    required
    pattern=".*\S.*"
    maxlength={LONGEST_NAME}
    autocomplete="username"
    autocapitalize="off"
    spellcheck="false"
    {@attach takeFocus}
  />
</label>

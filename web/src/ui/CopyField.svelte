<!-- @component Text to take elsewhere, with the button that copies it. -->
<script lang="ts">
  import { words } from './text';

  const { label, value }: { label: string; value: string } = $props();
  const id = $props.id();

  let field = $state<HTMLInputElement>();
  let note = $state('');

  async function copy() {
    field?.select();
    try {
      await navigator.clipboard.writeText(value);
      note = words.copied;
    } catch {
      // Plain HTTP has no clipboard API.
      note = document.execCommand('copy') ? words.copied : words.copyByHand;
    }
  }
</script>

<div class="field">
  <div class="row">
    <label class="label grow" for={id}>{label}</label>
    <p class="label" role="status">{note}</p>
  </div>
  <div class="row">
    <input {id} class="grow" readonly {value} bind:this={field} onfocus={() => field?.select()} />
    <button class="button main" onclick={copy}>{words.copy}</button>
  </div>
</div>

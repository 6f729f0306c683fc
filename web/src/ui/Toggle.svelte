<!-- @component A tick box with its label, and a sentence on what it does. -->
<script lang="ts">
  interface Props {
    label: string;
    hint: string;
    checked: boolean;
    disabled?: boolean;
  }

  let { label, hint, checked = $bindable(), disabled = false }: Props = $props();
  const id = $props.id();
</script>

<div class="row">
  <div class="grow">
    <label class="label" for={id}>{label}</label>
    <p class="hint" id="{id}-hint">{hint}</p>
  </div>
  <input {id} type="checkbox" aria-describedby="{id}-hint" {disabled} bind:checked />
</div>

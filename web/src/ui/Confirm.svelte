<!-- @component Asks before what cannot be undone. The focus starts on a harmless button. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    body: string;
    yes: string;
    no: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, body, yes, no, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{body}</p>
  <div class="actions">
    <button class="button" onclick={onclose}>{no}</button>
    <button class="button danger" onclick={confirm}>{yes}</button>
  </div>
</Dialog>

<!-- @component A password, which can be shown in place of being typed twice. -->
<script lang="ts">
  import { words } from './text';

  interface Props {
    label: string;
    value: string;
    /** It is being chosen, so the rule for passwords applies. */
    fresh?: boolean;
  }

  let { label, value = $bindable(), fresh = false }: Props = $props();
  const id = $props.id();

  /** The server's limit. It checks the longest too, so that a pasted one is never cut short. */
  const SHORTEST = 8;

  let shown = $state(false);
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      type={shown ? 'text' : 'password'}
      required
      minlength={fresh ? SHORTEST : undefined}
      autocomplete={fresh ? 'new-password' : 'current-password'}
      autocapitalize="off"
      spellcheck="false"
      aria-describedby={fresh ? `${id}-hint` : undefined}
      bind:value
    />
    <button type="button" class="button small quiet" onclick={() => (shown = !shown)}>
      {shown ? words.hide : words.show}
    </button>
  </div>
  {#if fresh}<p class="hint" id="{id}-hint">{words.passwordHint(SHORTEST)}</p>{/if}
</div>

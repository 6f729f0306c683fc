<!-- @component Opens a file as a new draft, in the editor of the game that it names. -->
<script lang="ts">
  import { freshKey } from '../app/freshKey';
  import { router } from '../app/router.svelte';
  import { hasEditor } from '../editor/registry';
  import { draftPath } from './addresses';
  import { storeDraft } from './drafts';
  import { decode, gameOf, LONGEST_FILE } from './files';
  import { words } from './text';

  /** `game` is for a file that names none. */
  const { game }: { game?: string } = $props();

  let field: HTMLInputElement;
  let problem = $state<string>();

  /** Returns what went wrong. */
  async function open(file: File): Promise<string | undefined> {
    if (file.size > LONGEST_FILE) return words.tooLong;
    const source = decode(new Uint8Array(await file.arrayBuffer()));
    if (source === undefined) return words.notText;
    const [id, own] = [freshKey(), gameOf(source) ?? game];
    if (!own || !hasEditor(own)) return words.notBoard;
    if (!storeDraft({ id, game: own, name: file.name, source })) return words.noRoom;
    router.go(draftPath(own, id));
  }

  async function choose() {
    const file = field.files?.[0];
    field.value = '';
    if (file) problem = await open(file).catch(() => words.unread);
  }
</script>

<button class="button" onclick={() => field.click()}>{words.import}</button>
<input type="file" hidden bind:this={field} onchange={choose} />
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  p {
    width: 100%;
  }
</style>

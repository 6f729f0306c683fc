<!-- @component Offers each other language under its own name, for those who cannot read this one. -->
<script lang="ts">
  import { saveDrafts } from '../app/drafts.svelte';
  import { chooseLanguage, language, LANGUAGES, type Language } from '../text/language';

  const others = (Object.keys(LANGUAGES) as Language[]).filter((it) => it !== language);

  function choose(other: Language) {
    saveDrafts();
    chooseLanguage(other);
  }
</script>

{#each others as other (other)}
  {const { tag, name } = LANGUAGES[other]}
  <button type="button" class="button small quiet" lang={tag} onclick={() => choose(other)}>
    {name}
  </button>
{/each}

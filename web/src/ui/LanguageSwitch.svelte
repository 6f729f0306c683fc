<!-- @component Offers each other language under its own name, for those who cannot read this one. -->
<script lang="ts">
  import { chooseLanguage, language, LANGUAGES, type Language } from '../text/language';

  const others = (Object.keys(LANGUAGES) as Language[]).filter((it) => it !== language);
</script>

{#each others as other (other)}
  {const { tag, name } = LANGUAGES[other]}
  <button type="button" class="button small quiet" lang={tag} onclick={() => chooseLanguage(other)}>
    {name}
  </button>
{/each}

<!-- @component Picks one of several forms of a type by what differs, such as the partner in a trade. -->
<script lang="ts">
  import type { Form } from '../../../generated/protocol';
  import type { Icons } from '../art/face';
  import { fixedPart } from '../commands';
  import { child, isEmpty, same } from '../json';
  import { details, humanise, type Company } from '../words';
  import Chips from './Chips.svelte';
  import { variantKeys } from './fields';
  import { headingOf, optionOf } from './names';
  import { fieldNames } from './steps';
  import { text } from './text';

  interface Props {
    company: Company;
    forms: Form[];
    chosen: Form;
    icons: Icons | undefined;
    onpick: (key: string) => void;
  }

  const { company, forms, chosen, icons, onpick }: Props = $props();

  const MOST_CHIPS = 8;

  const fixed = $derived(forms.map(fixedPart));
  const keys = $derived(variantKeys(forms));
  const picked = $derived(keys[forms.indexOf(chosen)]);
  const names = $derived(
    fieldNames(fixed).filter((name) => fixed.some((it) => !isEmpty(child(it, name)))),
  );
  const differing = $derived(
    names.filter((name) => fixed.some((it) => !same(child(it, name), child(fixed[0], name)))),
  );
  /** The one field that tells the forms apart. A lone form still says whom or what it is for. */
  const telling = $derived.by(() => {
    const candidates = forms.length > 1 ? differing : names;
    return candidates.length === 1 ? candidates[0] : undefined;
  });
  const common = $derived(
    Object.fromEntries(
      names.filter((it) => telling && it !== telling).map((it) => [it, child(fixed[0], it)]),
    ),
  );

  const inFull = (form: Form) =>
    details(company, fixedPart(form)) ||
    form.fields.map(({ path }) => humanise(company, path)).join(' · ');

  const options = $derived(
    forms.map((form, nth) => ({
      key: keys[nth] ?? '',
      ...(telling
        ? optionOf(company, icons, telling, child(fixed[nth], telling))
        : { label: inFull(form) }),
    })),
  );
  const name = $derived(telling ? headingOf(company, telling) : text.variant);
  const hint = $derived(details(company, forms.length > 1 || telling ? common : fixed[0]));
</script>

{#if options.length > MOST_CHIPS}
  <select aria-label={name} bind:value={() => picked ?? '', onpick}>
    {#each options as { key, label } (key)}<option value={key}>{label}</option>{/each}
  </select>
{:else if options.length > 1 || telling}
  <Chips type="radio" {name} {options} on={[picked]} onchange={onpick} />
{/if}
{#if hint}<p class="hint">{hint}</p>{/if}

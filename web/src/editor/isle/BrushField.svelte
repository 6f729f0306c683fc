<!-- @component A choice among the streets, a new street, and the other kinds of square. -->
<script lang="ts" module>
  import type { Brush } from './edits';

  export type Choice = Brush | 'new street';
</script>

<script lang="ts">
  import { streetLetter } from '../../games/isle/map/signs';
  import { text } from '../../games/isle/text';
  import { shownName } from '../document';
  import type { FieldProps } from '../fields/Field.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import type { Chart } from './chart';
  import { words } from './text';

  interface Props extends FieldProps {
    chart: Chart;
    value: Choice | undefined;
    onpick: (choice: Choice) => void;
  }

  const { chart, value, onpick, ...field }: Props = $props();

  const KINDS = [
    'harbour',
    'bank',
    'shop',
    'market',
    'hospital',
    'cave',
    'well',
    'chest',
    'park',
  ] as const;

  const choices = $derived<[Choice, string][]>([
    ...KINDS.map((kind): [Choice, string] => [{ kind }, text.names[kind]]),
    ...chart.streets.map((it, nth): [Choice, string] => [
      { street: it.id },
      `${streetLetter(nth)} · ${shownName(it)}`,
    ]),
    ['new street', words.aNewStreet],
  ]);
</script>

<SelectField
  {...field}
  options={choices.map(([choice, label]) => [JSON.stringify(choice), label])}
  value={JSON.stringify(value)}
  onpick={(choice) => onpick(JSON.parse(choice))}
/>

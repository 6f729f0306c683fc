<!-- @component The body of a round or square piece, before anything is printed on it. -->
<script lang="ts">
  import type { Kind } from './face';
  import { opacityOf, tonesOf } from './paint';

  const { kind, colour }: { kind: Kind; colour: string } = $props();
  const tones = $derived(tonesOf(colour));
</script>

<span
  class={kind}
  style:--base={tones.base}
  style:--light={tones.light}
  style:--shade={tones.shade}
  style:--outline="{tones.outline}aa"
  style:opacity={opacityOf(colour)}
></span>

<style>
  span,
  ::before,
  ::after {
    position: absolute;
    border-radius: inherit;
  }

  span {
    inset: 3%;
    border-radius: 50%;
    background: linear-gradient(160deg, var(--light), var(--base) 35% 60%, var(--shade));
    box-shadow:
      inset 0 0 0 1px var(--outline),
      0 1px 2px #0007;
  }

  .stone {
    inset: 2%;
    background:
      radial-gradient(ellipse 17% 12% at 34% 24%, #ffffff4d, transparent),
      radial-gradient(ellipse 42% 36% at 36% 29%, var(--light) -15%, transparent),
      repeating-radial-gradient(circle at -90% 190%, #0000, #00000006 1.2%, #0000 2.4%),
      radial-gradient(circle at 40% 36%, var(--base) 36%, var(--shade) 86%);
    box-shadow:
      inset 0 0 0 0.5px #0005,
      0.5px 1px 2px #0008;
  }

  .checker::before {
    content: '';
    inset: 14%;
    background: linear-gradient(160deg, var(--shade) 10%, var(--base) 55%, var(--light));
    box-shadow: 0 0 0 0.5px var(--light);
  }

  .checker::after {
    content: '';
    inset: 25%;
    background: linear-gradient(160deg, var(--light) -20%, var(--base) 45%, var(--shade) 150%);
    box-shadow: 0 0 0 0.5px var(--shade);
  }

  .token::before,
  .tile::before,
  .die::before {
    content: '';
    inset: 7%;
    background: var(--base);
  }

  .token::before {
    box-shadow: 0 0 0 0.5px var(--shade);
  }

  .tile {
    border-radius: 10%;
  }

  .tile::before {
    inset: 4% 4% 6%;
    border-radius: 7%;
  }

  .die {
    inset: 4%;
    border-radius: 20%;
    background: linear-gradient(170deg, var(--light), var(--base) 40%, var(--shade) 92%);
  }

  .die::before {
    inset: 5% 6% 8%;
    border-radius: 22%;
    background: linear-gradient(160deg, var(--light) -70%, var(--base) 60%);
  }
</style>

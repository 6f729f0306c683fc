<!-- @component Port Rondel from the sea, by day or by night. It fills its parent. -->
<script lang="ts">
  /** `strip` centres on the town, for a parent that is much wider than tall. */
  const { strip = false }: { strip?: boolean } = $props();

  /** The waterfront, from the left: each house's width, height and wall. */
  const FRONTS = [
    [34, 50, '#d9714e'],
    [28, 68, '#f0c566'],
    [36, 56, '#7fb0b8'],
    [26, 76, '#f6ead0'],
    [34, 60, '#b9605f'],
    [30, 46, '#8fae7c'],
    [24, 104, '#ecd9b0'],
    [36, 58, '#e39a4f'],
    [28, 70, '#6f93bd'],
    [34, 48, '#f6ead0'],
    [30, 62, '#d9714e'],
    [36, 42, '#f0c566'],
  ] as const;
  const QUAY = 290;

  const houses = FRONTS.map(([width, height, wall], nth) => ({
    x: FRONTS.slice(0, nth).reduce((sum, [each]) => sum + each, 8),
    width,
    height,
    wall,
    floors: Array.from({ length: Math.floor((height - 12) / 17) }, (_, it) => 7 + it * 17 - height),
  }));
  const ripples = Array.from({ length: 26 }, (_, nth) => [(nth * 227) % 580, 322 + nth * 10.5]);
  const boats = [
    [92, 352, 1, '#fffaf0'],
    [450, 338, 0.7, '#f0c566'],
    [520, 440, 1.15, '#fffaf0'],
  ] as const;
</script>

<svg
  viewBox={strip ? '0 60 600 400' : '0 0 600 600'}
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
>
  <rect class="sky" width="600" height="300" />
  <circle class="halo" cx="452" cy="196" r="62" />
  <circle class="sun" cx="452" cy="196" r="34" />
  <path class="cloud" d="M40 132a16 16 0 0 1 22-14 24 24 0 0 1 46-2 17 17 0 0 1 26 16z" />
  <path class="cloud" d="M478 112a13 13 0 0 1 18-11 20 20 0 0 1 38-2 14 14 0 0 1 22 13z" />
  <path class="gull" d="M372 150q7-8 13 0 6-8 13 0M404 132q5-6 10 0 5-6 10 0" />
  <path class="far" d="M0 196q80-52 170-10t190 20 240 70v24H0z" />
  <path class="near" d="M0 236q110-56 220-18t230 82H0z" />
  <rect class="sea" y="296" width="600" height="304" />
  <path class="deep" d="M0 400q75-18 150 0t150 0 150 0 150 0v200H0z" />
  <path class="deep" d="M0 500q75 18 150 0t150 0 150 0 150 0v100H0z" />
  {#each ripples as [x, y] (y)}<path class="ripple" d="M{x} {y}q6 5 12 0 6 5 12 0" />{/each}

  {#each houses as { x, width, height, wall, floors } (x)}
    <g transform="translate({x} {QUAY})">
      <rect y="12" {width} height={height / 3} fill={wall} opacity=".2" />
      <rect class="lit" y={-height} {width} {height} fill={wall} />
      <path class="roof" d="M-2 {-height}h{width + 4}L{width / 2} {-height * 1.28}z" />
      {#each floors as y (y)}
        <path class="pane" d="M{width * 0.3 - 3} {y}h6v9h-6zm{width * 0.4} 0h6v9h-6z" />
      {/each}
      <path class="roof" d="M{width / 2 - 4} 0v-8a4 4 0 0 1 8 0v8z" />
    </g>
  {/each}
  <path class="quay" d="M0 {QUAY}h404v6h150v10H0z" />

  <path class="beam" d="M532 205l68-22v44zM532 205l-150-26v46z" />
  <g class="lit">
    <path d="M516 296l7-82h18l7 82z" fill="#fffaf0" />
    <path d="M521.5 232h21l1.4 16h-23.8zM518.7 264h26.6l1.4 16h-29.4z" fill="#cf4b32" />
    <path d="M502 308q4-16 18-14h26q14 0 18 14z" fill="#7d8686" />
  </g>
  <rect x="525" y="198" width="14" height="14" fill="#ffd66b" />
  <path class="roof" d="M521 199l11-12 11 12zM519 211h26v5h-26z" />

  {#each boats as [x, y, scale, sail] (x)}
    <g class="lit" transform="translate({x} {y}) scale({scale})">
      <path d="M-1-4v-48L-28-4zM3-4v-38L24-4z" fill={sail} />
      <path d="M-32 0h62l-10 12h-42z" fill="#a8432d" />
    </g>
  {/each}
</svg>

<style>
  svg {
    --sky: #fbe9c6;
    --sun: #f6b94d;
    --cloud: #fffaf0;
    --far: #c3d0ac;
    --near: #98b590;
    --sea: #6db3b8;
    --pane: #35515c;
    --roof: #5b4440;
    --beam: transparent;
    --light: none;
    display: block;
    width: 100%;
    height: 100%;
  }

  @media (prefers-color-scheme: dark) {
    svg {
      --sky: #16283f;
      --sun: #efe6c8;
      --cloud: #253a55;
      --far: #1e3a4a;
      --near: #1d4548;
      --sea: #174554;
      --pane: #ffd66b;
      --roof: #1b1f2b;
      --beam: #ffd66b26;
      --light: brightness(0.6) saturate(0.8);
    }
  }

  .sky {
    fill: var(--sky);
  }
  .sun {
    fill: var(--sun);
  }
  .halo {
    fill: var(--sun);
    opacity: 0.16;
  }
  .cloud {
    fill: var(--cloud);
  }
  .far {
    fill: var(--far);
  }
  .near {
    fill: var(--near);
  }
  .sea {
    fill: var(--sea);
  }
  .deep {
    fill: #06384a;
    opacity: 0.12;
  }
  .pane {
    fill: var(--pane);
  }
  .roof {
    fill: var(--roof);
  }
  .beam {
    fill: var(--beam);
  }
  .lit,
  .quay {
    filter: var(--light);
  }
  .quay {
    fill: #a89878;
  }
  .gull,
  .ripple {
    fill: none;
    stroke-linecap: round;
    stroke-width: 2;
  }
  .gull {
    stroke: var(--roof);
  }
  .ripple {
    stroke: #fff;
    opacity: 0.25;
  }
</style>

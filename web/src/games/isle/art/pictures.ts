// Every small picture, as layers in a 32 × 32 box. Each layer is outlined in ink, so that a picture
// reads on any ground.

import type { Card, Company, Figure, Kind, Picture, Tool, Weather } from '../../../generated/isle';

export type IconName =
  Card | Tool | Figure | Weather | Company | Kind | Picture | 'coin' | 'points' | 'card';

/** A path and its fill. With no fill it is a line, in ink or in the colour that follows. */
type Layer = readonly [path: string, fill?: string, line?: string];

export const INK = '#33302e';
const [RED, GOLD, GREEN, BLUE, PLUM] = ['#e0533d', '#f6c445', '#5fae62', '#4f9bd9', '#8f6cc9'];
const [WHITE, WOOD, GREY, SKIN, DARK] = ['#fffaf0', '#b97a45', '#aab4bd', '#f7cfa6', '#49525e'];
const [ICE, PINK, TEAL] = ['#c6ecf5', '#f5a3b5', '#3fa7a0'];

/** A circle, as a path. */
export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const eyes = (y: number): Layer => [disc(13, y, 0.5) + disc(19, y, 0.5), INK];
const CLOUD = 'M9 19a5.5 5.5 0 0 1-.5-11 8 8 0 0 1 15 1 5 5 0 0 1-.5 10z';
const GHOST = 'M6 15a10 10 0 0 1 20 0c0 10-7 16-21 15q5-2 4-6-3-4-3-9z';
const COAT = 'M7 30c0-8 3-11 9-11s9 3 9 11z';
const HEAD: Layer = [disc(16, 14, 6.5), SKIN];
const CHART: Layer = ['M3 4h26v24H3z', WHITE];

export const PICTURES: Record<IconName, readonly Layer[]> = {
  levy: [
    ['M12 10L9 3h14l-3 7c5 3 8 8 8 12s-4 7-12 7-12-3-12-7 3-9 8-12z', GOLD],
    ['M11 9h10v3H11z', RED],
    ['M12 25l8-9' + disc(12.5, 17.5, 1.4) + disc(19.5, 23.5, 1.4)],
  ],
  lullaby: [
    ['M14 4a12.5 12.5 0 1 0 14 16A10 10 0 0 1 14 4z', GOLD],
    ['M20 4h7l-7 8h7', '', PLUM],
    ['M7 18q2 2 4 0'],
  ],
  snail: [
    ['M2 28c3-5 10-4 19-5v-8a4 4 0 0 1 8 0c0 9-1 13-8 13z', '#c9dd8b'],
    [disc(12, 16, 9), '#e79a4f'],
    ['M12 16a2 2 0 1 1 2 2.5 4.5 4.5 0 1 1 3-7M23 11l-1-5M27 11l2-5'],
  ],
  pilfer: [
    ['M13 2l14 3-4 17-14-3z', BLUE],
    ['M18 7l2 5-4 4-1-5z', WHITE],
    ['M3 25l4-9q2-3 4-2l5 1q2 3-3 4 4 3 8 0 3 1 0 4l-9 7z', DARK],
  ],
  wreck: [
    ['M14 29V17l7-6 8 6v12z', WHITE],
    ['M22 12l-2 6 4 3-3 8M17 2L9 13'],
    [disc(9, 18, 6.5), DARK],
    ['M6 17q1-2 3-2.5', '', WHITE],
  ],
  seize: [['M2 29q14-14 28 0z', GREEN], ['M12 3h16l-4 5 4 5H12z', RED], ['M12 2v22']],
  shield: [
    ['M16 2q5 4 12 4c0 13-3 19-12 24C7 25 4 19 4 6q7 0 12-4z', BLUE],
    ['M16 8l2.2 4.6 5 .7-3.6 3.5.8 5-4.4-2.4-4.4 2.4.8-5-3.6-3.5 5-.7z', GOLD],
  ],
  mirror: [
    ['M14 21h4v9h-4z', WOOD],
    [disc(16, 12.5, 10.5), GOLD],
    [disc(16, 12.5, 7.5), ICE],
    ['M12 13l5-5M16 16l4-4', '', WHITE],
  ],
  passport: [
    ['M6 3h18q2 0 2 2v22q0 2-2 2H6z', TEAL],
    [disc(16, 13, 6), GOLD],
    ['M10 13h12M16 7q-4 6 0 12 4-6 0-12'],
    ['M11 24h10', '', WHITE],
  ],
  scaffold: [
    ['M9 29V12l7-8 7 8v17z', '#f2b48a'],
    ['M4 9v21M28 9v21M4 15l24 9M4 24l24-9'],
    ['M2 13h28v3H2zM2 23h28v3H2z', GOLD],
  ],
  festival: [
    ['M16 1v4M16 25v6M13 27v3M19 27v3'],
    ['M11 4h10v22H11z', GOLD],
    ['M11 7C1 9 1 21 11 23h10c10-2 10-14 0-16z', RED],
    ['M13 8q-5 7 0 14M19 8q5 7 0 14', '', GOLD],
  ],
  closure: [
    [disc(16, 16, 13), RED],
    ['M7 13h18v6H7z', WHITE],
  ],
  boom: [CHART, ['M6 22l7-8 4 3 4-5-3-3h9v9l-3-3-7 8-4-3-4 5z', GREEN]],
  slump: [CHART, ['M6 10l7 8 4-3 4 5-3 3h9v-9l-3 3-7-8-4 3-4-5z', RED]],
  summon: [
    [disc(16, 26, 3), WOOD],
    ['M14 2h4v6h-4z', RED],
    ['M16 7c6 0 7 5 7 10q0 4 4 8H5q4-4 4-8c0-5 1-10 7-10z', GOLD],
    ['M5 9q-3 4-2 8M27 9q3 4 2 8', '', PLUM],
  ],
  banish: [[GHOST, WHITE], eyes(14), [disc(16, 16, 14) + 'M6 6l20 20', '', RED]],

  roadblock: [
    ['M7 8h3v21H7zM22 8h3v21h-3z', GREY],
    ['M2 11h28v10H2z', WHITE],
    ['M8 11h6l-5 10H3zM20 11h6l-5 10h-6z', RED],
    [disc(8.5, 6, 2.5) + disc(23.5, 6, 2.5), GOLD],
  ],
  mine: [
    ['M13 9h6v6h-6z', RED],
    ['M3 14l6 3-3 4zM29 14l-6 3 3 4z', GREY],
    ['M4 25a12 12 0 0 1 24 0z', '#66754d'],
    ['M2 24h28v4H2z', DARK],
    ['M10 20h.1M16 18h.1M22 20h.1', '', GOLD],
  ],
  bomb: [
    ['M20 10q2-6 6-4'],
    ['M17 8l7 5-3 4-7-5z', GREY],
    [disc(14, 20, 10), DARK],
    ['M8 18q1-3 4-4', '', WHITE],
    ['M27 1l1 3 3 1-3 2v3l-2-2-3-1 2-2z', GOLD],
  ],
  die: [
    ['M9 4h14q5 0 5 5v14q0 5-5 5H9q-5 0-5-5V9q0-5 5-5z', WHITE],
    [disc(10, 10, 1.5) + disc(22, 10, 1.5) + disc(10, 22, 1.5) + disc(22, 22, 1.5), INK],
    [disc(16, 16, 2.8), RED],
  ],
  bicycle: [
    [disc(7.5, 22, 6) + disc(24.5, 22, 6), WHITE],
    ['M7.5 22l5-9h9l-6 9zM12 11l3.5 11M24.5 22l-4-13', '', RED],
    ['M9 10h6M19 8h5'],
  ],
  car: [
    ['M2 24v-5q0-3 5-4l3-7h11l4 7q5 1 5 4v5z', RED],
    ['M11.5 10.5h8l2.5 5H9.5z', ICE],
    [disc(9, 24, 3.6) + disc(23, 24, 3.6), DARK],
    ['M27 19h1', '', GOLD],
  ],

  plenty: [
    [GHOST, GOLD],
    ['M10 10V6q6-7 12 0v4zM2 6h8v3H2zM22 6h8v3h-8z', RED],
    [disc(16, 6.5, 1.6), GOLD],
    ['M10.5 15q2-2.5 4 0M17.5 15q2-2.5 4 0'],
    ['M12 19h8a4 4 0 0 1-8 0z', RED],
  ],
  want: [
    [GHOST, '#a9a3c2'],
    eyes(15),
    ['M10 13l4-2M22 13l-4-2M13 21q3-3 6 0'],
    ['M20 22h11a5.5 6 0 0 1-11 0z', WOOD],
    ['M10 18q-3 5 0 5t0-5z', ICE],
  ],
  mason: [
    [GHOST, '#9ad9a0'],
    ['M4 12h2a10 9.5 0 0 1 20 0h2v2H4z', '#f39a3d'],
    eyes(17),
    ['M14 21q2 2 4 0M16 3v6'],
    ['M22 20h9v6h-9z', RED],
  ],
  gale: [
    ['M3 9c0-8 26-8 26 0 0 9-8 11-9 15q-1 4 3 6c-9 0-12-4-12-8C6 19 3 15 3 9z', '#8fd0ea'],
    eyes(12),
    ['M10 8l4 2M22 8l-4 2M14 17q2-2 4 0'],
    ['M14 22q2 1 4 0', '', WHITE],
  ],
  thief: [
    [disc(25, 21, 5.5), GOLD],
    [COAT, DARK],
    ['M10 24h12M9 27.5h14', '', WHITE],
    HEAD,
    ['M9 11a7 8 0 0 1 14 0zM8.5 12h15v4h-15z', DARK],
    ['M13 14h.1M19 14h.1', '', WHITE],
  ],
  warden: [
    [COAT, '#3766b3'],
    HEAD,
    ['M9 9L7 5l9-3 9 3-2 4 2 2H7z', '#3766b3'],
    [disc(16, 6.5, 1.7) + disc(19.5, 25, 2), GOLD],
    eyes(14),
    ['M13 18q3-2 6 0'],
  ],
  pedlar: [
    ['M2 19l28-3'],
    ['M1 22h8l-1 7H2zM23 20h8l-1 7h-6z', WOOD],
    [COAT, GREEN],
    HEAD,
    ['M3 12l13-10 13 10z', '#ecd08a'],
    eyes(14.5),
    ['M14.5 17.5q1.5 1.5 3 0'],
  ],

  sun: [
    ['M16 2v3M16 27v3M2 16h3M27 16h3M6 6l2 2M24 24l2 2M6 26l2-2M24 8l2-2', '', '#e8912d'],
    [disc(16, 16, 7.5), GOLD],
  ],
  rain: [
    [CLOUD, WHITE],
    ['M10 23l-2 5M17 23l-2 5M24 23l-2 5', '', BLUE],
  ],
  fog: [
    [CLOUD, '#dde2e6'],
    ['M3 23h18M25 23h4M8 28h19', '', '#8795a1'],
  ],
  wind: [['M2 12h15a4 4 0 1 0-4-5M4 17h21a4 4 0 1 0-3-6M2 22h15a3.5 3.5 0 1 1-3 5', '', TEAL]],
  storm: [
    [CLOUD, '#7f8b9b'],
    ['M16 13l-6 9h5l-2 9 10-12h-6l3-6z', GOLD],
  ],

  ferry: [
    ['M14 5h5v7h-5z', GOLD],
    ['M7 11h17v9H7z', WHITE],
    ['M2 19h28l-5 8H6z', RED],
    ['M11 15h.1M15.5 15h.1M20 15h.1'],
    ['M2 28q3.5-3 7 0t7 0 7 0 7 0', '', BLUE],
  ],
  pearl: [
    ['M8 22C-2 13 4 7 8 8c2-7 14-7 16 0 4-1 10 5 0 14z', PINK],
    ['M8 8l5 10M16 4v12M24 8l-5 10'],
    ['M3 22h26c-2 9-24 9-26 0z', PINK],
    [disc(16, 19, 5), WHITE],
  ],
  tea: [
    ['M23 16c9-2 8 9-1 8'],
    ['M3 13h21c0 11-3 15-10.5 15S3 24 3 13z', WHITE],
    ['M9 24q-1-8 9-7 0 8-9 7z', GREEN],
    ['M10 9q-2-3 1-6M17 9q-2-3 1-6', '', GREY],
  ],

  plot: [
    ['M6 15h20v14H6z', WHITE],
    ['M2 16L16 4l14 12z', RED],
    ['M13 20h6v9h-6z', WOOD],
  ],
  harbour: [
    ['M19 26l1.5-16h6L28 26z', WHITE],
    ['M20.1 14h6.8l.5 5h-7.8zM19.5 6l4-4 4 4z', RED],
    ['M21 6h5v4h-5z', GOLD],
    ['M10 5v16H2zM12 10l5 11h-5z', WHITE],
    ['M1 23h17l-3 5H4z', WOOD],
    ['M2 29q3.5-3 7 0t7 0 7 0 7 0', '', BLUE],
  ],
  bank: [
    ['M5 13h22v13H5z', '#d8cdb4'],
    ['M6 13h4v13H6zM14 13h4v13h-4zM22 13h4v13h-4zM3 26h26v3H3z', WHITE],
    ['M2 13L16 3l14 10z', TEAL],
    [disc(16, 9, 2.3), GOLD],
  ],
  shop: [
    ['M5 13h22v16H5z', WHITE],
    ['M8 19h8v6H8z', ICE],
    ['M19 19h5v10h-5z', WOOD],
    ['M5 5h22l3 9q-3.5 4-7 0-3.5 4-7 0-3.5 4-7 0-3.5 4-7 0z', PLUM],
    ['M10.5 5H16v9q-3.5 4-7 0zM21.5 5H27l3 9q-3.5 4-7 0z', WHITE],
  ],
  market: [
    ['M6 12v10M26 12v10'],
    [disc(11, 20, 3), GOLD],
    [disc(16, 19.5, 3), GREEN],
    [disc(21, 20, 3), RED],
    ['M4 22h24v7H4z', WOOD],
    ['M2 13q9-2 14-10 5 8 14 10z', RED],
    ['M11 13l5-10 5 10z', GOLD],
  ],
  hospital: [
    ['M2 15h28v14H2z', '#dcebf0'],
    ['M8 4h16v25H8z', WHITE],
    [disc(16, 12, 6), GREEN],
    ['M16 9v6M13 12h6', '', WHITE],
    ['M13 22h6v7h-6z', BLUE],
  ],
  park: [
    ['M2 29q14-7 28 0z', '#9ad07a'],
    ['M14 17h4v10h-4z', WOOD],
    ['M10 20a6 6 0 0 1-2-11 8.5 8.5 0 0 1 16 0 6 6 0 0 1-2 11z', PINK],
    ['M11 12h.1M17 8h.1M21 14h.1M15 16h.1', '', WHITE],
  ],
  well: [
    ['M8 10v11M24 10v11M16 11v4'],
    ['M13.5 14h5v4h-5z', WOOD],
    ['M3 11l6-8h14l6 8z', BLUE],
    ['M5 20h22v9H5z', GREY],
    ['M5 24.5h22M12 20v4M20 20v4M16 25v4'],
  ],
  chest: [
    ['M3 16h26v12H3z', WOOD],
    ['M3 16q0-10 7-10h12q7 0 7 10z', '#d3935a'],
    ['M7 7h3v21H7zM22 7h3v21h-3zM13.5 13h5v7h-5z', GOLD],
  ],
  cave: [
    ['M1 28l4-13 5-3 5-8 7 4 5 8 4 12z', '#9a958f'],
    ['M10 28c0-17 13-17 13 0z', INK],
    ['M14.5 22h.1M18.5 22h.1', '', GOLD],
  ],

  sailor: [
    [COAT, WHITE],
    ['M10 24h12M9 27.5h14', '', BLUE],
    HEAD,
    ['M8 10q0-6 8-6t8 6z', WHITE],
    eyes(14.5),
  ],
  smuggler: [
    [COAT, PLUM],
    HEAD,
    ['M9 12a7 7.5 0 0 1 14 0l5 3-1-6-4 3z', RED],
    eyes(15),
    ['M19 21h11v9H19z', WOOD],
    ['M19 21l11 9M30 21l-11 9'],
  ],
  keeper: [
    [COAT, TEAL],
    [disc(16, 6, 3.5), GREY],
    HEAD,
    ['M9.5 13a6.5 6 0 0 1 13 0q-7-1-6.5-4 0 3-6.5 4z', GREY],
    eyes(15),
    ['M23 20h7v9h-7z', GOLD],
    ['M23 20l3.5-4 3.5 4z', DARK],
  ],
  merchant: [
    [COAT, RED],
    HEAD,
    ['M7 10h3V3h12v7h3v1H7z', DARK],
    eyes(14.5),
    [disc(24, 25, 4.5), GOLD],
  ],
  bridge: [
    ['M2 28q3.5-3 7 0t7 0 7 0 7 0', '', BLUE],
    ['M1 15q15-7 30 0v11h-7c0-12-16-12-16 0H1z', GREY],
    ['M1 9q15-7 30 0M4 8v6M12 6v6M20 6v6M28 8v6'],
  ],
  jetty: [
    ['M5 11h4v16H5zM23 11h4v16h-4z', WOOD],
    ['M2 16h28v4H2z', '#d3935a'],
    ['M2 28q3.5-3 7 0t7 0 7 0 7 0', '', BLUE],
  ],
  lighthouse: [
    ['M2 5l8 3-8 3M30 5l-8 3 8 3', '', GOLD],
    ['M10 30l2-19h8l2 19z', WHITE],
    ['M11.3 17h9.4l.6 6H10.7zM11 6l5-5 5 5z', RED],
    ['M13 6h6v5h-6z', GOLD],
  ],
  flag: [['M8 3h20l-5 7 5 7H8z', GOLD], ['M8 2v28']],

  coin: [
    [disc(16, 16, 12), GOLD],
    ['M12.5 12.5h7v7h-7z', WHITE],
  ],
  points: [['M9 5h14l7 8-14 16L2 13z', '#7fd6e0'], ['M2 13h28M12 5l-2 8 6 16 6-16-2-8']],
  card: [
    ['M8 2h16q2 0 2 2v24q0 2-2 2H8q-2 0-2-2V4q0-2 2-2z', BLUE],
    ['M16 8l5 8-5 8-5-8z', GOLD],
  ],
};

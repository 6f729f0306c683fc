// Runs in the browser, for parts-picture.js: lays the standard pieces out in rows.

import { mount } from 'svelte';
import Art from '../src/games/generic/art/Art.svelte';
import { KINDS, tallness } from '../src/games/generic/art/face';
import '../src/ui/theme.css';

const picture = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M10 18h4v5h-4z" fill="#753"/><path d="M12 1l7 10h-3l6 8H2l6-8H5z" fill="#263"/></svg>',
)}`;

const chessmen = (colour) =>
  KINDS.filter((kind) => kind.startsWith('chess_')).map((kind) => ({ kind, colour }));

const CARDS = [
  { rank: 'A', suit: 'spades' },
  { rank: 'K', suit: 'hearts' },
  { rank: 'Q', suit: 'spades' },
  { rank: 'J', suit: 'diamonds' },
  { rank: '7', suit: 'clubs' },
  { hidden: true },
  { title: 'Timber', picture, colour: 'green' },
  { title: 'Forester', picture, text: 'Take two timber.', value: 3, colour: 'purple' },
];

const OTHERS = [
  { kind: 'stone', colour: 'black' },
  { kind: 'stone', colour: 'white' },
  { kind: 'checker', colour: 'white' },
  { kind: 'checker', seat: 0 },
  { kind: 'pawn', seat: 2, colour: 'yellow' },
  { kind: 'house', seat: 0 },
  { kind: 'city', seat: 1 },
  { kind: 'road', seat: 1 },
  { kind: 'die', value: 5 },
  { kind: 'die', value: 64, colour: 'red' },
  { kind: 'token', value: 8, text: '•••••' },
  { kind: 'tile', picture, text: 'Forest' },
];

const ROWS = [
  { background: '#1f6444', width: 110, faces: CARDS.map((it) => ({ kind: 'card', ...it })) },
  { background: '#b98a55', width: 82, faces: [...chessmen('white'), ...chessmen('black')] },
  { background: '#e6cd9f', width: 74, faces: OTHERS },
];

function box(parent, tag, style) {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element.style, style);
  return element;
}

const sheet = box(document.body, 'main', { width: '1040px' });
for (const { background, width, faces } of ROWS) {
  const layout = { display: 'flex', justifyContent: 'space-between', padding: '18px' };
  const row = box(sheet, 'div', { ...layout, background });
  for (const face of faces) {
    const size = { width: `${width}px`, height: `${width * tallness(face.kind)}px` };
    mount(Art, { target: box(row, 'div', size), props: { face } });
  }
}

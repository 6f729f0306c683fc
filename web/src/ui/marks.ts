/** Each seat has a shape as well as a colour. Paths fill a 24 × 24 box, by the even-odd rule. */
const MARKS = [
  { colour: '#c93a2b', path: 'M11 2v13H3zM13 5l7 10h-7zM2 17h20l-4 5H6z' },
  {
    colour: '#1f66c1',
    path: 'M1 12c4-8 12-8 16-2l6-4v12l-6-4c-4 6-12 6-16-2zM7 9.5a1.4 1.4 0 1 0 .01 0z',
  },
  {
    colour: '#1c7d46',
    path: 'M12 1l3.2 7.2 7.8.8-5.9 5.2L18.8 22 12 18l-6.8 4 1.7-7.8L1 9l7.8-.8z',
  },
  { colour: '#7d45b8', path: 'M13 2a10 10 0 1 0 9 13.5A8 8 0 0 1 13 2z' },
  {
    colour: '#a85f00',
    path: 'M12 2c5 0 7 4 7 9 0 3 1 5 3 7H2c2-2 3-4 3-7 0-5 2-9 7-9zM9 19.5h6a3 3 0 0 1-6 0z',
  },
  { colour: '#bd2f7d', path: 'M12 22C-5 11 5-3 12 6c7-9 17 5 0 16z' },
  { colour: '#0b7a85', path: 'M2 5l6 6 4-8 4 8 6-6-2 15H4z' },
  { colour: '#535d6b', path: 'M14 1L3 14h7l-1 9 12-14h-8z' },
] as const;

export function markOf(seat: number): { colour: string; path: string } {
  return MARKS[seat % MARKS.length] ?? MARKS[0];
}

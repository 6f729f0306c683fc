// What a face-down piece shows.

import { oval, type Layer } from './layers';
import { mix } from './paint';

const CREAM = '#fdf3dc';

/** A star of petals, in the middle of a box 100 wide. */
export function rosette(y: number, radius: number, ground: string, ink: string): Layer[] {
  const petals = 'M0 0Q6-9 0-20-6-9 0 0 6 9 0 20-6 9 0 0 9 6 20 0 9-6 0 0-9 6-20 0-9-6 0 0';
  const place = (angle: number, scale: number) =>
    `translate(50 ${y}) rotate(${angle}) scale(${(scale * radius) / 24})`;
  return [
    { d: oval(50, y, radius), fill: ground, stroke: ink, width: 1.5 },
    { d: petals, fill: ink, opacity: 0.6, transform: place(45, 0.85) },
    { d: petals, fill: ink, transform: place(0, 1) },
    { d: oval(50, y, radius / 8), fill: ground },
  ];
}

const LATTICE = Array.from({ length: 6 * 10 }, (_, at) => {
  const [x, y] = [20 + (at % 6) * 12, 10 + Math.floor(at / 6) * 12];
  return `M${x} ${y}q1.5 4.5 6 6-4.5 1.5-6 6-1.5-4.5-6-6 4.5-1.5 6-6`;
}).join('');

export function cardBack(colour: string, pale: boolean): Layer[] {
  const ground = mix(colour, '#000', 0.08);
  const ink = pale ? mix(colour, '#000', 0.55) : CREAM;
  return [
    { d: 'M9 8H91V132H9Z', fill: ground, stroke: ground, width: 7 },
    { d: LATTICE, fill: ink, opacity: 0.33 },
    { d: 'M10 9H90V131H10Z', stroke: ink, width: 1.1 },
    { d: oval(50, 70, 27), fill: ground },
    ...rosette(70, 23, ground, ink),
  ];
}

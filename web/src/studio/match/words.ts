import type { MoveInWords } from '../../generated/studio';
import type { StudioMatch } from './match.svelte';

const DEEDS = {
  leave: 'resigns',
  takeback: 'takes a move back',
  timer: 'The time runs out',
  sleep: 'A sleep ends',
};

/** Such as `Seat 2: "roll"`. */
export function moveInWords(match: StudioMatch, { seat, action, command }: MoveInWords): string {
  if (seat === null) return DEEDS[action === 'sleep' ? action : 'timer'];
  return `${match.nameOf(seat)}${action === 'answer' ? `: ${command}` : ` ${DEEDS[action]}`}`;
}

/** Move 0 is the opening. */
export const moveName = (number: number): string => (number ? `move ${number}` : 'the opening');

/** Reads `6 6` or `6, 6`. */
export function readDice(text: string): number[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const odd = words.find((word) => !/^\d{1,9}$/.test(word));
  if (odd) throw new Error(`dice are whole numbers, such as 6 6, and not "${odd}"`);
  return words.map(Number);
}

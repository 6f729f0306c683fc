import { capital } from '../words';
import type { Face } from './face';
import { isColourName } from './paint';
import { text } from './text';

/** A colour that is given by its digits has no name. */
export const colourInWords = (colour?: string): string | undefined =>
  colour && isColourName(colour) ? text.colours[colour] : undefined;

/** What a screen reader says of a piece, without its owner's name. */
export function nameOf(face: Face): string {
  const { kind, rank, suit, colour } = face;
  const noun = text.kinds[kind];
  if (face.hidden) return capital(text.faceDown(noun));
  if (kind === 'card' && rank && suit) {
    return capital(text.playingCard(text.ranks[rank] ?? rank, text.suits[suit]));
  }

  const hue = colourInWords(colour);
  const what = capital(hue ? text.coloured(hue, noun) : noun);
  const words = [...new Set([face.title, face.text, face.value?.toString()])].filter(Boolean);
  // Words name a card or a picture, unless its colour may be all that tells it from another.
  const named = (kind === 'card' || kind === 'picture') && (face.title || (face.text && !hue));
  return (named ? words : [what, ...words]).join(text.comma);
}

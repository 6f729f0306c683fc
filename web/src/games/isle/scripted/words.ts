import type { Board, ScriptWords, Square } from '../../../generated/isle';
import { language, number } from '../../../text/language';

/** What the square's own script calls it and draws it as, if it has one. */
export const signOf = (board: Pick<Board, 'objects'>, square: Square) =>
  board.objects?.find((it) => it.host === 'square' && it.square === square);

type Naming = (number: number) => string;

/** A script's words in the reader's language. Those of a sign name no seat or square. */
export function fill(words: ScriptWords, who: Naming = String, where: Naming = String): string {
  const blanks = new Map(Object.entries(words.blanks));
  return (words.translations[language] ?? words.text).replace(/\{(\w+)\}/g, (all, key: string) => {
    const blank = blanks.get(key);
    if (!blank) return all;
    if ('seat' in blank) return who(blank.seat);
    return 'square' in blank ? where(blank.square) : number(blank.number);
  });
}

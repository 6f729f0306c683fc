import { list, localise } from '../../text/language';

const en = {
  name: 'Four in a Row',
  goal: 'Line up four discs across, up or slantwise.',
  column: (nth: number, discs: string[]) =>
    discs.length ? `Column ${nth}, from the bottom: ${list(discs)}` : `Column ${nth}, empty`,
  dropped: (name: string, nth: number) => `${name} drops a disc in column ${nth}.`,
  resigned: (name: string) => `${name} resigns.`,
};

export const text = localise({ en, zh: en });

import { localise } from '../text/language';

const en = {
  name: 'Your name',
  playingAs: (name: string) => `Playing as ${name}`,
  language: 'Language',
};

export const words = localise({ en, zh: en });

import { localise } from '../../../text/language';
import { en } from './en';
import { zh } from './zh';

export const text = localise({ en, zh });

import { localise } from '../../../text/language';
import { en } from './en';

export const text = localise({ en, zh: en });

import type { Figures } from '../../../generated/isle';
import { count } from './en-pieces';

/** Each topic is a heading and its paragraphs. */
export const help = (it: Figures): string[][] => [
  [
    'The aim',
    'Buy land, build on it, and charge tolls that your rivals cannot pay. The last player left wins; after the last day, the highest net worth does.',
  ],
  [
    'A turn',
    'Before you roll you may play one card, use any tools and trade shares. Then walk, choosing your way at each fork. A day is one turn for everybody.',
    'Drag the map to move it, and pinch or scroll to zoom. Choose any square, card or player to learn more.',
  ],
  [
    'Land and tolls',
    `Stop on a free plot to buy it, and on your own to build a level, up to level ${it.toll_percent.length - 1}. On a rival’s plot you pay for all of their plots on that street.`,
    'Prices and tolls rise as the players grow richer, and never fall.',
    `If your cash falls short, your savings and shares go first. Then you sell land, for ${it.sale_percent}% of its value at opening prices. If even that is too little, you are bankrupt.`,
  ],
  [
    'Points and attacks',
    `Points buy cards and tools at shops. You may hold ${count(it.most_cards, 'card')}, in secret, and ${count(it.most_tools, 'tool')}.`,
    'When a card is played on you, a Shield stops it and a Mirror sends it back. A mirrored attack can be shielded or mirrored again.',
  ],
  [
    'The week',
    `Every ${count(it.week, 'day')}, savings earn ${it.interest_percent}%, shares pay ${it.dividend_percent}%, and the lottery is drawn. Everyone may pick a number from 1 to ${it.lottery_numbers}, unseen. The winners share the pot, or it rolls over.`,
  ],
  [
    'Meeting a spirit',
    'Stop on a spirit’s square and it rides with you, for better or worse. A new one drives out the old.',
  ],
];

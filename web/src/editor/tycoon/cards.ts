// Edits to decks and cards. Each alters the board that it is given.

import { printed } from '../../games/tycoon/lookup';
import type { Card, Deck } from '../../generated/tycoon';
import { firstFree, Notice } from '../document';
import { words } from './text';
import type { Town } from './town';

export type Effect = Card['effect'];

/** Each effect's keys, and what they are at first. */
export const FIGURES = {
  collect: { amount: 50 },
  pay: { amount: 50 },
  collect_from_each_player: { amount: 10 },
  pay_each_player: { amount: 10 },
  pay_per_building: { house: 25, hotel: 100 },
  advance_to: { square: 0 },
  advance_to_railway: { rent_multiplier: 2 },
  advance_to_utility: { throw_multiplier: 10 },
  move_back: { squares: 3 },
  go_to_jail: {},
  keep_jail_release: {},
} satisfies { [It in Effect]: Omit<Extract<Card, { effect: It }>, 'id' | 'text' | 'effect'> };

export type Figure = keyof typeof words.cards.figures;

export const figuresOf = (card: Card) =>
  Object.entries(card).filter(([key]) => key in words.cards.figures) as [Figure, number][];

export const cardsOf = (town: Town): Card[] => town.decks.flatMap(({ cards }) => cards);

/** A sentence that says only what the card does. */
function plainText(town: Town, card: Card): string {
  const square = card.effect === 'advance_to' ? town.squares[card.square] : undefined;
  const figures = Object.fromEntries(figuresOf(card));
  return words.cards.texts[card.effect]({ ...figures, name: printed(square?.name ?? '') });
}

/** Where a card's text names a square, it takes the new name. Shipped ones are reworded as shown. */
export function rename(card: Card, from: string, to: string): void {
  const [text, old] = [printed(card.text), printed(from).trim()];
  const place = old && to.trim() ? text.lastIndexOf(old) : -1;
  if (place >= 0) card.text = text.slice(0, place) + to.trim() + text.slice(place + old.length);
}

export function sendTo(town: Town, card: Card, square: number): void {
  if (card.effect !== 'advance_to') return;
  rename(card, town.squares[card.square]?.name ?? '', printed(town.squares[square]?.name ?? ''));
  card.square = square;
}

/** The text follows, if it gives the old figure just once. */
export function setFigure(card: Card, key: Figure, figure: number): void {
  const old = new Map(figuresOf(card)).get(key);
  const parts = printed(card.text).split(new RegExp(`(?<!\\d[,.]?)${old}(?![,.]?\\d)`));
  if (parts.length === 2 && old !== figure) card.text = parts.join(String(figure));
  Object.assign(card, { [key]: figure });
}

/** A plain text follows the effect, and any other is left to its author. */
export function withEffect(town: Town, card: Card, effect: Effect): Card {
  const changed = { id: card.id, text: card.text, effect, ...FIGURES[effect] } as Card;
  if ('amount' in changed && 'amount' in card) changed.amount = card.amount;
  if (card.text === plainText(town, card)) changed.text = plainText(town, changed);
  return changed;
}

export function addCard(town: Town, deck: Deck): void {
  const ids = cardsOf(town).map(({ id }) => id);
  const id = firstFree(ids, (nth) => `C${nth}`);
  const card: Card = { id, text: '', effect: 'collect', ...FIGURES.collect };
  deck.cards.push({ ...card, text: plainText(town, card) });
}

export function addDeck(town: Town): Deck {
  const [ids, names] = [town.decks.map(({ id }) => id), town.decks.map(({ name }) => name)];
  const id = firstFree(ids, (nth) => `D${nth}`);
  const deck = { id, name: firstFree(names, words.cards.newDeck), cards: [] };
  town.decks.push(deck);
  addCard(town, deck);
  return deck;
}

/** The squares that are named after it follow. */
export function renameDeck(town: Town, deck: Deck, name: string): void {
  for (const space of town.squares)
    if (space.kind === 'card' && space.deck === deck.id && space.name === deck.name)
      space.name = name;
  deck.name = name;
}

/** Its squares stay, and do nothing. */
export function removeDeck(town: Town, deck: Deck): Notice | undefined {
  const draws = town.squares.map((it) => it.kind === 'card' && it.deck === deck.id);
  town.decks = town.decks.filter((it) => it !== deck);
  town.squares = town.squares.map((it, nth) => (draws[nth] ? { name: it.name, kind: 'rest' } : it));
  return draws.includes(true) ? new Notice(words.cards.deckRemoved) : undefined;
}

// Edits to the ring. Each alters the board that it is given, and keeps the cards true to it.

import { printed } from '../../games/tycoon/lookup';
import type { Space } from '../../generated/tycoon';
import { firstFree, Notice } from '../document';
import { addDeck, cardsOf, rename } from './cards';
import { hasUsualRents, mortgageFor, termsFor } from './rents';
import { words } from './text';
import { COLOURS, type Street, type Town } from './town';

export type Kind = Space['kind'];

const leadingTo = (town: Town, square: number) =>
  cardsOf(town).filter((card) => card.effect === 'advance_to' && card.square === square);

export function renameSquare(town: Town, square: number, name: string): void {
  const space = town.squares[square];
  if (!space || name === printed(space.name)) return;
  for (const card of leadingTo(town, square)) rename(card, space.name, name);
  space.name = name;
}

/** The figures that went with the old price follow it. Those chosen by hand stay. */
export function reprice(space: Space, price: number): void {
  if (!('price' in space) || price === space.price) return;
  if (space.mortgage === mortgageFor(space.price)) space.mortgage = mortgageFor(price);
  if (space.kind === 'street') {
    const [before, after] = [termsFor(space.price), termsFor(price)];
    if (hasUsualRents(space)) space.rent = after.rent;
    if (space.house_cost === before.house_cost) space.house_cost = after.house_cost;
  }
  space.price = price;
}

/** Returns its id. */
export function addGroup({ groups }: Town): string {
  const [ids, names] = [groups.map(({ id }) => id), groups.map(({ name }) => name)];
  const id = firstFree(ids, (nth) => `G${nth}`);
  const colour = COLOURS.find((it) => groups.every((group) => group.colour !== it)) ?? '#777777';
  groups.push({ id, name: firstFree(names, words.newGroup), colour });
  return id;
}

/** It takes after the last street up to `square`. */
function newStreet(town: Town, square: number, name: string): Street {
  const isStreet = (it: Space) => it.kind === 'street';
  const like = town.squares.slice(0, square + 1).findLast(isStreet) ?? town.squares.find(isStreet);
  const price = like?.price ?? 100;
  const group = like?.group ?? town.groups[0]?.id ?? addGroup(town);
  return { name, kind: 'street', group, price, ...termsFor(price) };
}

function newSquare(town: Town, square: number, name: string, kind: Kind): Space {
  if (kind === 'street') return newStreet(town, square, name);
  if (kind === 'card') return { name, kind, deck: (town.decks[0] ?? addDeck(town)).id };
  if (kind === 'tax') return { name, kind, amount: 100 };
  if (kind !== 'railway' && kind !== 'utility') return { name, kind };
  const price = kind === 'railway' ? 200 : 150;
  return { name, kind, price, mortgage: mortgageFor(price) };
}

export function setKind(town: Town, square: number, kind: Kind): void {
  const space = town.squares[square];
  if (!space || space.kind === kind) return;
  town.squares[square] = newSquare(town, square, space.name, kind);
  if (kind === 'railway' || kind === 'utility') lengthenRents(town);
}

/** Gives a figure to each number of stations and utilities that one player could own. */
export function lengthenRents({ squares, rules }: Town): void {
  const lists = { railway: rules.railway_rent, utility: rules.utility_multiplier };
  for (const [kind, list] of Object.entries(lists)) {
    const count = squares.filter((it) => it.kind === kind).length;
    while (list.length < count) list.push(list.at(-1) ?? 10);
  }
}

/** Has each card go on leading to the same square, wherever `change` puts that. */
function rearrange(town: Town, change: (squares: Space[]) => void): void {
  const before = [...town.squares];
  change(town.squares);
  for (const card of cardsOf(town)) {
    if (card.effect !== 'advance_to') continue;
    const goal = before[card.square];
    if (goal) card.square = town.squares.indexOf(goal);
  }
}

export function addSquareAfter(town: Town, square: number): void {
  const names = town.squares.map(({ name }) => name);
  const street = newStreet(town, square, firstFree(names, words.newStreet));
  rearrange(town, (squares) => squares.splice(square + 1, 0, street));
}

export function moveSquare(town: Town, from: number, to: number): void {
  rearrange(town, (squares) => squares.splice(to, 0, ...squares.splice(from, 1)));
}

/** The cards that lead to it go too. */
export function removeSquare(town: Town, square: number): Notice | undefined {
  const lost = leadingTo(town, square);
  for (const deck of town.decks) deck.cards = deck.cards.filter((card) => !lost.includes(card));
  rearrange(town, (squares) => squares.splice(square, 1));
  return lost.length ? new Notice(words.cardsRemoved(lost.length)) : undefined;
}

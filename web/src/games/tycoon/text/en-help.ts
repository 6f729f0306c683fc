import type { Rules } from '../../../generated/tycoon';
import { list, number as n } from '../../../text/language';

/** Each topic is a heading and its paragraphs. */
export const help = (rules: Rules): string[][] => [
  [
    'The aim',
    'Gather a whole group of streets, build on it, and charge rents that your rivals cannot pay. The last player left wins; at the round limit, the highest net worth does.',
    'These are the standard rules. The options of a match can change auctions, salary, rent in jail and building, or add a jackpot.',
  ],
  [
    'Reading the board',
    'A ring marks your token, and a frame the mover’s square. A deed’s outer edge shows its price or its owner’s mark, and its inner edge its group and buildings. Stripes mean a mortgage, and + that you can build. Choose any square to see its card.',
  ],
  [
    'A turn',
    `Throw the dice and move. Each lap pays ${n(rules.salary)}. A double earns another throw, but ${rules.doubles_to_jail} in a row send you to jail.`,
    'On an unowned deed, buy it or let it go to auction. There everyone may bid up to their cash, and passing is final.',
  ],
  [
    'Rent',
    `A street with no buildings charges ${rules.whole_group_multiplier} times its rent if its owner has the whole group. Stations charge ${list(rules.railway_rent.map(n))} as their owner gathers them, and utilities ${list(rules.utility_multiplier.map(n))} times the throw.`,
  ],
  [
    'Building',
    `With a whole group free of mortgages, build evenly: four houses on each street, then a hotel. The bank has ${rules.houses} houses and ${rules.hotels} hotels, and buys them back at ${rules.building_sale_percent}% of their cost. You may build, mortgage and trade in other players’ turns too.`,
  ],
  [
    'Mortgages',
    `A deed whose group has no buildings can be mortgaged, and then charges no rent. Lifting the mortgage costs the loan and ${rules.interest_percent}% more. Whoever receives a mortgaged deed lifts it or pays that interest at once.`,
  ],
  [
    'Trades',
    'Offer cash, deeds and release cards; a deed or a card must change hands. An offer stays open while play goes on, until the end of its maker’s next turn.',
  ],
  [
    'Jail',
    `Leave by paying ${n(rules.jail_fine)}, using a release card or throwing a double. After ${rules.jail_throws} failed throws you pay and move. A prisoner still takes rent, builds, bids and trades.`,
  ],
  [
    'Debts',
    'If you cannot pay, play stops while you sell, mortgage or trade. Only if selling and mortgaging everything would not be enough can you go bankrupt, and your creditor takes what is left.',
  ],
];

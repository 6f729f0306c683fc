import type { Offer, Seat, Square } from '../../generated/tycoon';

/** What can lie open over the table. A trade may answer an offer. */
export type Sheet =
  | { kind: 'deed'; square: Square }
  | { kind: 'holdings'; seat: Seat }
  | { kind: 'bankruptcy' }
  | { kind: 'orders' }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'trade'; answering?: Offer; partner?: Seat };

export type Open = (sheet: Sheet) => void;

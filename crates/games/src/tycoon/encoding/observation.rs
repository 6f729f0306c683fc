//! What a seat observes. It is made from the town, which has no secret.

use rondel_engine::encoding::Features;

use super::{Draft, GIVE_CASH, Numbers, SLOTS};
use crate::tycoon::board::HOTEL;
use crate::tycoon::{Bundle, Money, Square};

const KINDS: [&str; 7] = ["roll", "buy", "bid", "debt", "inherit", "end_turn", "manage"];
const USUAL_CASH: Money = 1000;
const USUAL_PRICE: Money = 200;

pub(super) fn write(numbers: &Numbers, out: &mut Features) {
    write_table(numbers, out);
    write_players(numbers, out);
    write_deeds(numbers, out);
    let (at, nothing) = (numbers.at, Bundle::default());
    for slot in 0..SLOTS as usize {
        let offer = numbers.offers.get(slot);
        out.seats(at, offer.map(|it| it.from)).seats(at, offer.map(|it| it.to));
        write_bundle(numbers, offer.map_or(&nothing, |it| &it.give), out);
        write_bundle(numbers, offer.map_or(&nothing, |it| &it.take), out);
    }

    let draft = numbers.draft();
    let (stage, amount) = match &draft {
        Draft::None => (0, None),
        Draft::Cancelled => (1, None),
        Draft::Bid(amount) => (2, Some(amount)),
        Draft::Trade(trade) => match &trade.cash {
            None => (3, None),
            Some((GIVE_CASH, amount)) => (4, Some(amount)),
            Some((_, amount)) => (5, Some(amount)),
        },
    };
    let trade = if let Draft::Trade(trade) = &draft { Some(trade) } else { None };
    out.marks(6, [stage]).typing(amount, USUAL_PRICE).seats(at, trade.map(|it| it.to));
    out.flag(trade.is_some_and(|it| it.replaces.is_some()));
    write_bundle(numbers, trade.map_or(&nothing, |it| &it.give), out);
    write_bundle(numbers, trade.map_or(&nothing, |it| &it.take), out);
}

fn write_table(&Numbers { at, town, squares, .. }: &Numbers, out: &mut Features) {
    out.marks(KINDS.len(), at.ask_among(&KINDS)).seats(at, [town.turn]);
    out.share(town.round, town.options.max_rounds);
    for die in town.last_throw.unwrap_or_default() {
        out.share(die, 6);
    }
    let (stock, rules) = (town.stock(), &town.board.rules);
    out.share(stock.map_or(rules.houses.into(), |it| it.houses), rules.houses);
    out.share(stock.map_or(rules.hotels.into(), |it| it.hotels), rules.hotels);
    out.amount(if town.options.jackpot { town.jackpot } else { 0 }, USUAL_PRICE);

    let (auction, debt) = (town.auction, town.debts.last());
    let inherited = town.deciding_on.filter(|_| !town.is_decided());
    out.marks(squares as usize, auction.map(|it| it.square).or(inherited).map(Square::index));
    out.amount(auction.map_or(0, |it| it.high), USUAL_PRICE);
    out.seats(at, auction.and_then(|it| it.leader));
    out.seats(at, auction.into_iter().flat_map(|it| it.bidders));
    out.amount(debt.map_or(0, |it| it.bill.amount), USUAL_PRICE);
    out.seats(at, debt.map(|it| it.seat)).seats(at, debt.and_then(|it| it.bill.to));
}

fn write_players(numbers: &Numbers, out: &mut Features) {
    let (town, worths) = (numbers.town, numbers.town.net_worths());
    for seat in numbers.at.seats() {
        let player = &town.players[seat];
        out.flag(player.out).amount(player.cash, USUAL_CASH).amount(worths[seat], 2 * USUAL_CASH);
        out.flag(player.jailed).share(player.jail_throws, town.board.rules.jail_throws);
        write_cards(numbers, &player.release_cards, out);
        out.marks(numbers.squares as usize, [player.at.index()]);
    }
}

fn write_deeds(&Numbers { at, town, .. }: &Numbers, out: &mut Features) {
    for square in town.board.ownable.iter() {
        let deed = town.deed(square);
        out.seats(at, deed.owner).share(deed.level, HOTEL).flag(deed.mortgaged);
        out.amount(deed.owner.map_or(0, |_| town.rent(square, 1)), USUAL_PRICE);
    }
}

fn write_bundle(numbers: &Numbers, bundle: &Bundle, out: &mut Features) {
    out.amount(bundle.cash, USUAL_PRICE);
    for square in numbers.town.board.ownable.iter() {
        out.flag(bundle.squares.contains(&square));
    }
    write_cards(numbers, &bundle.release_cards, out);
}

fn write_cards(numbers: &Numbers, held: &[String], out: &mut Features) {
    for card in &numbers.cards {
        out.flag(held.contains(card));
    }
}

//! What everyone sees.

use std::borrow::Cow;
use std::sync::Arc;

use rondel_engine::{BySeat, Seat};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use super::board::HOTEL;
use super::state::{Offer, Town};
use super::{Money, Reason, Square};

/// The town as it is, so that a bot can ask it what the rules would. It takes its wire shape only
/// when it is serialised.
pub struct View(pub(crate) Arc<Town>);

#[derive(Serialize, JsonSchema)]
struct Wire<'a> {
    round: u16,
    max_rounds: u16,
    turn: Seat,
    /// The last throw.
    dice: Option<[u8; 2]>,
    /// What the bank has left; null if it never runs out.
    houses: Option<i32>,
    hotels: Option<i32>,
    /// Null unless the option is on.
    jackpot: Option<Money>,
    /// What stopping exactly on the start pays.
    landing_salary: Money,
    players: BySeat<Player<'a>>,
    net_worth: BySeat<Money>,
    /// The owned deeds, by square.
    deeds: Vec<Deed>,
    /// For each of `deeds`, its rent now. A utility's is the multiplier of the throw.
    rents: Vec<Money>,
    /// The hotels whose sale would take down more than one level, as the bank is short of houses.
    forced_sales: Vec<ForcedSale>,
    offers: &'a [Offer],
    /// For each of `offers`, the interest that its acceptance would bring due.
    offer_interest: Vec<Interest>,
    auction: Option<Auction>,
    debt: Option<Debt>,
    /// The mortgaged deed whose new owner is being asked to keep or lift the mortgage.
    inherit: Option<Square>,
}

#[derive(Serialize, JsonSchema)]
struct Player<'a> {
    cash: Money,
    at: Square,
    jailed: bool,
    jail_throws: u8,
    release_cards: &'a [String],
    out: bool,
}

#[derive(Serialize, JsonSchema)]
struct Deed {
    square: Square,
    owner: Seat,
    /// Houses; 5 is a hotel.
    level: u8,
    mortgaged: bool,
}

#[derive(Serialize, JsonSchema)]
struct ForcedSale {
    square: Square,
    /// How many levels its colour would lose in all.
    levels: u32,
    amount: Money,
}

/// What an offer's maker and its receiver would each pay to keep the mortgages that they get.
#[derive(Serialize, JsonSchema)]
struct Interest {
    from: Money,
    to: Money,
}

#[derive(Serialize, JsonSchema)]
struct Auction {
    square: Square,
    /// 0 before the first bid.
    high: Money,
    leader: Option<Seat>,
    /// The seats that have not passed.
    bidders: Vec<Seat>,
}

#[derive(Serialize, JsonSchema)]
struct Debt {
    seat: Seat,
    amount: Money,
    /// The bank is null.
    to: Option<Seat>,
    reason: Reason,
    /// The square that it is due for, if any.
    square: Option<Square>,
    /// The debtor's cash after selling and mortgaging everything.
    raisable: Money,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let town = &self.0;
        let owned = town.board.ownable.iter().filter_map(|square| {
            let deed = town.deed(square);
            Some(Deed { square, owner: deed.owner?, level: deed.level, mortgaged: deed.mortgaged })
        });
        let mut deeds = Vec::with_capacity(town.board.ownable.len());
        deeds.extend(owned);
        let stock = town.stock();
        let short_of_houses = stock.is_some_and(|stock| stock.houses < i32::from(HOTEL - 1));
        let forced_sales = town.deeds.hotels().iter().filter(|_| short_of_houses).map(|square| {
            let (levels, amount) = town.hotel_sale(square);
            ForcedSale { square, levels, amount }
        });
        let offer_interest = town.offers.iter().map(|offer| Interest {
            from: town.interest_on(&offer.take),
            to: town.interest_on(&offer.give),
        });
        Wire {
            round: town.round,
            max_rounds: town.options.max_rounds,
            turn: town.turn,
            dice: town.last_throw,
            houses: stock.map(|stock| stock.houses),
            hotels: stock.map(|stock| stock.hotels),
            jackpot: town.options.jackpot.then_some(town.jackpot),
            landing_salary: town.salary(Square::START),
            players: town.players.map(|seat, player| Player {
                cash: player.cash,
                at: player.at,
                jailed: player.jailed,
                jail_throws: player.jail_throws,
                release_cards: &town.players[seat].release_cards,
                out: player.out,
            }),
            net_worth: town.net_worths(),
            rents: deeds.iter().map(|deed| town.rent(deed.square, 1)).collect(),
            deeds,
            forced_sales: forced_sales.collect(),
            offers: &town.offers,
            offer_interest: offer_interest.collect(),
            inherit: town.deciding_on.filter(|_| !town.is_decided()),
            auction: town.auction.map(|auction| Auction {
                square: auction.square,
                high: auction.high,
                leader: auction.leader,
                bidders: auction.bidders.iter().collect(),
            }),
            debt: town.debts.last().map(|debt| Debt {
                seat: debt.seat,
                amount: debt.bill.amount,
                to: debt.bill.to,
                reason: debt.bill.reason,
                square: debt.bill.square,
                raisable: town.raisable(debt.seat),
            }),
        }
        .serialize(serializer)
    }
}

impl JsonSchema for View {
    fn schema_name() -> Cow<'static, str> {
        "View".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Wire::json_schema(generator)
    }
}

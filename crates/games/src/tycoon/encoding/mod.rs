//! Tycoon in numbers. `docs/env-games.md` lists them.

mod observation;

use rondel_engine::encoding::{Action, Amount, Encoding, Features, Layout, Viewpoint};
use rondel_engine::{Ask, Seat};

use super::board::Effect;
use super::state::{Offer, Town};
use super::{Bundle, Command, Money, Square, Tycoon};

type At<'a> = Viewpoint<'a, Tycoon>;

/// The first actions.
const PLAIN: [Command; 9] = [
    Command::Roll,
    Command::PayFine,
    Command::UseRelease,
    Command::Buy,
    Command::Decline,
    Command::Pass,
    Command::Bankrupt,
    Command::Keep,
    Command::EndTurn,
];
const RAISE: u32 = 9;
const RAISES: [Money; 4] = [1, 10, 50, 100];
/// These three are followed by digits.
const BID: u32 = 13;
const GIVE_CASH: u32 = 14;
const TAKE_CASH: u32 = 15;
const ZERO: u32 = 16;
const SEND: u32 = 26;
const CANCEL: u32 = 27;
/// How many of a seat's offers have actions. Later ones move up as those go.
const SLOTS: u32 = 4;
const ACCEPT: u32 = 28;
const REJECT: u32 = ACCEPT + SLOTS;
const COUNTER: u32 = REJECT + SLOTS;
/// To sell on, mortgage, build on, unmortgage or trade each square.
const SQUARES: u32 = COUNTER + SLOTS;

/// The numbers that depend on the board and the seats, and what they stand for now.
struct Numbers<'a> {
    at: &'a At<'a>,
    town: &'a Town,
    squares: u32,
    /// The ids of the board's release cards.
    cards: Vec<&'a String>,
    /// Those made to the seat and then its own, oldest first.
    offers: Vec<&'a Offer>,
}

/// A command that has been begun.
enum Draft {
    None,
    /// An offer was begun and dropped. None is begun again before another command, so that actions
    /// cannot go round in a circle.
    Cancelled,
    Bid(Amount),
    Trade(Trade),
}

struct Trade {
    to: Seat,
    give: Bundle,
    take: Bundle,
    replaces: Option<u32>,
    /// `GIVE_CASH` or `TAKE_CASH`. It comes last.
    cash: Option<(u32, Amount)>,
}

impl Trade {
    fn command(&self, cash: Money) -> Command {
        let (mut give, mut take) = (Box::new(self.give.clone()), Box::new(self.take.clone()));
        let payer = if matches!(self.cash, Some((GIVE_CASH, _))) { &mut give } else { &mut take };
        payer.cash = cash;
        Command::Offer { to: self.to, give, take, replaces: self.replaces }
    }
}

impl<'a> Numbers<'a> {
    fn new(at: &'a At<'a>) -> Self {
        let town = &*at.game.state().town;
        let cards = town.board.decks.iter().flat_map(|deck| &deck.cards);
        let cards = cards.filter(|card| card.effect == Effect::KeepJailRelease);
        let received = town.offers.iter().filter(|offer| offer.to == at.seat);
        let made = town.offers.iter().filter(|offer| offer.from == at.seat);
        Self {
            at,
            town,
            squares: town.board.squares.len() as u32,
            cards: cards.map(|card| &card.id).collect(),
            offers: received.chain(made).take(SLOTS as usize).collect(),
        }
    }

    fn first_deed(&self) -> u32 {
        SQUARES + 4 * self.squares
    }

    fn first_card(&self) -> u32 {
        self.first_deed() + self.squares
    }

    fn first_partner(&self) -> u32 {
        self.first_card() + self.cards.len() as u32
    }

    fn high_bid(&self) -> Money {
        self.town.auction.map_or(0, |auction| auction.high)
    }

    fn other_party(&self, offer: &Offer) -> Seat {
        if offer.to == self.at.seat { offer.from } else { offer.to }
    }

    fn of_choice(&self, command: &Command) -> Option<u32> {
        let on =
            |nth: u32, square: Square| Some(SQUARES + nth * self.squares + u32::from(square.0));
        let from = |first: u32, place: Option<usize>| Some(first + place? as u32);
        let slot = |id| self.offers.iter().position(|offer| offer.id == id);
        match *command {
            Command::Bid { amount } => {
                from(RAISE, RAISES.iter().position(|raise| self.high_bid() + raise == amount))
            }
            Command::Sell { square } => on(0, square),
            Command::Mortgage { square } => on(1, square),
            Command::Build { square } => on(2, square),
            Command::Unmortgage { square } => on(3, square),
            Command::Accept { offer } => from(ACCEPT, slot(offer)),
            Command::Reject { offer, .. } => from(REJECT, slot(offer)),
            _ => from(0, PLAIN.iter().position(|plain| plain == command)),
        }
    }

    fn draft(&self) -> Draft {
        let (town, seat, chosen) = (self.town, self.at.seat, self.at.chosen);
        let before_cancel = chosen.iter().position(|action| *action == CANCEL);
        let (first, rest) = match chosen[before_cancel.map_or(0, |place| place + 1)..] {
            [] if chosen.is_empty() => return Draft::None,
            [] => return Draft::Cancelled,
            [first, ref rest @ ..] => (first, rest),
        };
        if first == BID {
            return Draft::Bid(Amount::new(self.high_bid() + 1..=town.cash(seat), rest, ZERO));
        }
        let countered = (first < SQUARES).then(|| self.offers[(first - COUNTER) as usize]);
        let named = || self.at.seats().nth((first - self.first_partner()) as usize + 1);
        let to = countered.map(|it| self.other_party(it)).or_else(named).expect("it was on offer");
        let (give, take, replaces) =
            (Bundle::default(), Bundle::default(), countered.map(|it| it.id));
        let mut trade = Trade { to, give, take, replaces, cash: None };
        for (taken, &action) in (1..).zip(rest) {
            if let GIVE_CASH | TAKE_CASH = action {
                let most = town.cash(if action == GIVE_CASH { seat } else { to });
                trade.cash = Some((action, Amount::new(1..=most, &rest[taken..], ZERO)));
                break;
            } else if let Some(nth) = action.checked_sub(self.first_card()) {
                let card = self.cards[nth as usize];
                let is_own = town.players[seat].release_cards.contains(card);
                let side = if is_own { &mut trade.give } else { &mut trade.take };
                side.release_cards.push(card.clone());
            } else {
                let square = Square((action - self.first_deed()) as u8);
                let is_own = town.owned_by(seat).contains(square);
                let side = if is_own { &mut trade.give } else { &mut trade.take };
                side.squares.push(square);
            }
        }
        Draft::Trade(trade)
    }

    /// The actions for the deeds and cards that the seat and `partner` could trade.
    fn goods(&self, partner: Seat) -> impl Iterator<Item = u32> {
        let (town, seat) = (self.town, self.at.seat);
        let deeds = town.owned_by(seat).with(town.owned_by(partner)).iter();
        let deeds = deeds.filter(move |square| town.check_tradable(*square).is_ok());
        let is_held = move |card: &String| {
            [seat, partner].iter().any(|it| town.players[*it].release_cards.contains(card))
        };
        let cards = (self.first_card()..).zip(&self.cards).filter(move |(_, card)| is_held(card));
        deeds.map(|it| self.first_deed() + u32::from(it.0)).chain(cards.map(|(number, _)| number))
    }

    fn begin(&self, ask: &Ask<Tycoon>, may_trade: bool, actions: &mut Vec<Action<Command>>) {
        let choices = ask.choices().into_iter();
        actions.extend(choices.filter_map(|it| Some((self.of_choice(&it)?, Some(it)))));
        for form in ask.forms() {
            match *form.template() {
                Command::Bid { .. } => actions.push((BID, None)),
                Command::Offer { to, .. } if may_trade && self.goods(to).next().is_some() => {
                    actions.push((self.first_partner() + self.at.place(to) as u32 - 1, None));
                    let slots = (COUNTER..).zip(&self.offers);
                    let shared = slots.filter(|(_, offer)| self.other_party(offer) == to);
                    actions.extend(shared.map(|(number, _)| (number, None)));
                }
                _ => {}
            }
        }
    }

    fn go_on(&self, ask: &Ask<Tycoon>, trade: &Trade, actions: &mut Vec<Action<Command>>) {
        let send = |number, cash| {
            let command = trade.command(cash);
            ask.check(&command).is_ok().then_some((number, Some(command)))
        };
        actions.push((CANCEL, None));
        if let Some((_, amount)) = &trade.cash {
            return actions.extend(amount.next_digits().filter_map(|(digit, whole)| {
                whole.map_or(Some((ZERO + digit, None)), |cash| send(ZERO + digit, cash))
            }));
        }
        let left = self.goods(trade.to).filter(|number| !self.at.chosen.contains(number));
        actions.extend(left.map(|number| (number, None)));
        if self.at.chosen.len() > 1 {
            let payers = [(GIVE_CASH, self.at.seat), (TAKE_CASH, trade.to)].into_iter();
            let able = payers.filter(|(_, payer)| self.town.cash(*payer) > 0);
            actions.extend(able.map(|(number, _)| (number, None)).chain(send(SEND, 0)));
        }
    }
}

impl Encoding<Tycoon> for Tycoon {
    fn layout(&self, at: &At) -> Layout {
        Layout::flat(Numbers::new(at).first_partner() + at.seat_count() as u32 - 1)
    }

    fn actions(&self, at: &At, ask: &Ask<Tycoon>, actions: &mut Vec<Action<Command>>) {
        let numbers = Numbers::new(at);
        match numbers.draft() {
            Draft::None => numbers.begin(ask, true, actions),
            Draft::Cancelled => numbers.begin(ask, false, actions),
            Draft::Bid(amount) => {
                actions.extend(amount.next_digits().map(|(digit, whole)| {
                    (ZERO + digit, whole.map(|amount| Command::Bid { amount }))
                }))
            }
            Draft::Trade(trade) => numbers.go_on(ask, &trade, actions),
        }
    }

    fn observe(&self, at: &At, out: &mut Features) {
        observation::write(&Numbers::new(at), out);
    }
}

//! Counts the visits that a slow four-seat match of Tycoon needs, without standing orders and with.
//!
//! `cargo run --release -p rondel-games --example visits -- [MATCHES]`
//!
//! A visit begins when the match waits for a player who is away, and no order answers for them. It
//! lasts for as long as the match goes on waiting for them. Whoever has been waited for longest
//! comes next. Each plays as `steady` does, but will pay the printed price at any auction.

use std::collections::VecDeque;
use std::process::ExitCode;
use std::sync::Arc;

use rondel_engine::{Bot, Decision, Dice, Input, Match, Seat, Seed, Terms};
use rondel_games::tycoon::{Command, Event, HighestBid, Square, StandingOrders, Steady, Tycoon};
use serde::Deserialize;
use serde_json::{Value, json};

const SEATS: u8 = 4;
/// For how many rounds after a visit the dice are thrown by order.
const ROUNDS_AHEAD: u16 = 3;

/// The orders that all players use. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Habit {
    NoOrders,
    HighestBid,
    EndTurn,
    BidsAhead,
    Roll,
}

const HABITS: [(Habit, &str); 5] = [
    (Habit::NoOrders, "None"),
    (Habit::HighestBid, "A highest bid, left on first seeing an auction"),
    (Habit::EndTurn, "And ending turns"),
    (Habit::BidsAhead, "And bids ahead for all unsold deeds"),
    (Habit::Roll, "And throwing for the next 3 rounds"),
];

/// The parts of a view that a player looks at here.
#[derive(Deserialize)]
struct Seen {
    round: u16,
    players: Vec<Purse>,
    auction: Option<Lot>,
}

#[derive(Deserialize)]
struct Purse {
    cash: i64,
}

#[derive(Deserialize)]
struct Lot {
    square: Square,
    high: i64,
}

#[derive(Default)]
struct Counts {
    visits: u32,
    /// Those that began at an auction.
    auction_visits: u32,
    auctions: u32,
    turns: u32,
}

struct SlowMatch<'a> {
    game: Match<Tycoon>,
    habit: Habit,
    /// Each deed, with its printed price.
    prices: &'a [HighestBid],
    orders: [Value; SEATS as usize],
    dice: Dice,
    /// The seats that are waited for, the longest first.
    queue: VecDeque<Seat>,
    counts: Counts,
}

impl SlowMatch<'_> {
    fn play_out(mut self) -> Counts {
        self.update_queue();
        while let Some(&seat) = self.queue.front() {
            self.counts.visits += 1;
            self.counts.auction_visits += u32::from(self.look().auction.is_some());
            while self.game.waiting().contains(seat) {
                self.decide(seat);
                self.follow_orders(Some(seat));
            }
            self.follow_orders(None);
        }
        self.counts
    }

    fn decide(&mut self, seat: Seat) {
        let Seen { round, players, auction } = self.look();
        let price = |lot: &Lot| *self.prices.iter().find(|it| it.square == lot.square).unwrap();
        let orders = StandingOrders {
            auction: auction.as_ref().map(price).filter(|_| self.habit >= Habit::HighestBid),
            ahead: Vec::from_iter(self.prices.iter().copied().filter(|bid| {
                let is_open = auction.as_ref().is_some_and(|lot| lot.square == bid.square);
                self.habit >= Habit::BidsAhead && !is_open
            })),
            end_turn: self.habit >= Habit::EndTurn,
            roll_until: (self.habit >= Habit::Roll).then_some(round + ROUNDS_AHEAD),
        };
        self.orders[seat.index()] = json!(orders);
        let command = match auction {
            Some(_) if self.habit >= Habit::HighestBid => self.review(seat),
            // By hand, a player opens at half the price and raises by a fifth, as `steady` does.
            Some(lot) => {
                let price = i64::from(price(&lot).most);
                let jump = (lot.high + (lot.high / 5).max(10)).max(price / 2);
                let amount = jump.min(price).min(players[seat.index()].cash);
                Some(if amount > lot.high { Command::Bid { amount } } else { Command::Pass })
            }
            None => Decision::new(&self.game, seat, &mut self.dice)
                .and_then(|mut it| Steady.decide(&mut it).or_else(|| it.ask().default())),
        };
        self.answer(seat, command.expect("the seat is asked"));
    }

    /// A player who is `present` makes their own moves, and so their offers too.
    fn follow_orders(&mut self, present: Option<Seat>) {
        loop {
            let away = self.game.standing().without(present);
            // Every seat's orders are reviewed after each entry, so that none outlives its auction.
            let due = Vec::from_iter(away.iter().filter_map(|it| Some((it, self.review(it)?))));
            let Some((seat, command)) = due.into_iter().next() else { return };
            self.answer(seat, command);
        }
    }

    fn review(&mut self, seat: Seat) -> Option<Command> {
        let orders = &mut self.orders[seat.index()];
        let reviewed = self.game.review_orders(seat, orders).expect("the orders are sound");
        *orders = reviewed.kept;
        reviewed.command
    }

    fn answer(&mut self, seat: Seat, command: Command) {
        self.game.apply(Input::Answer(seat, command)).expect("the command is legal");
        for event in self.game.events(None) {
            self.counts.turns += u32::from(matches!(event, Event::TurnBegan { .. }));
            self.counts.auctions += u32::from(matches!(event, Event::AuctionOpened { .. }));
        }
        self.update_queue();
    }

    fn update_queue(&mut self) {
        let waiting = self.game.waiting();
        self.queue.retain(|seat| waiting.contains(*seat));
        let new = Vec::from_iter(waiting.iter().filter(|seat| !self.queue.contains(seat)));
        self.queue.extend(new);
    }

    fn look(&self) -> Seen {
        serde_json::from_str(&json!(self.game.view(None)).to_string()).expect("it is a view")
    }
}

fn printed_prices(rules: &Tycoon) -> Vec<HighestBid> {
    let board = rondel_engine::Game::board(rules);
    let titles = (0..).zip(board["titles"].as_array().expect("a board has titles"));
    let bid = |(square, title): (u8, &Value)| {
        Some(HighestBid { square: Square(square), most: title["price"].as_u64()? as u32 })
    };
    titles.filter_map(bid).collect()
}

fn main() -> ExitCode {
    let Ok(matches @ 1..) = std::env::args().nth(1).map_or(Ok(200), |it| it.parse::<u32>()) else {
        eprintln!("usage: visits [MATCHES], a whole number that is at least 1");
        return ExitCode::from(2);
    };
    let rules = Arc::new(Tycoon::classic());
    let prices = printed_prices(&rules);
    println!("Means of {matches} matches, with the seeds from 0\n");
    println!("| Orders | Visits | Of those, at auctions | Auctions | Turns | Visits a turn |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (habit, name) in HABITS {
        let play = |number: u32| {
            let seed = Seed::from_number(number.into());
            let game = Match::start(rules.clone(), Terms::new(SEATS, seed)).expect("it opens");
            let (orders, queue, counts) = Default::default();
            let dice = Dice::new(seed.derive("bots", 0));
            SlowMatch { game, habit, prices: &prices, orders, dice, queue, counts }.play_out()
        };
        let all = Vec::from_iter((0..matches).map(play));
        let mean = |count: fn(&Counts) -> u32| {
            all.iter().map(|it| f64::from(count(it))).sum::<f64>() / f64::from(matches)
        };
        let (visits, turns) = (mean(|it| it.visits), mean(|it| it.turns));
        let (at_auctions, auctions) = (mean(|it| it.auction_visits), mean(|it| it.auctions));
        println!(
            "| {name} | {visits:.0} | {at_auctions:.0} | {auctions:.1} | {turns:.0} | {:.2} |",
            visits / turns
        );
    }
    ExitCode::SUCCESS
}

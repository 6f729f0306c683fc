//! Opponents for Tycoon, each with its own idea of what things are worth.
//!
//! `strong` is fitted to and tuned on the styles in `tuning.rs` alone. Those in `held_out.rs` are
//! only for measuring it, so a change to `strong` must never be chosen by how it does against them.

mod held_out;
mod player;
mod tuning;

use rondel_engine::{Bot, Decision, Dice, Seat};
use rondel_games::tycoon::{Command, Deal, Money, Square, Tycoon, View};

use player::Player;

pub(crate) const TUNING: [Rival; 4] = [
    Rival(&tuning::Hoarder),
    Rival(&tuning::Trader),
    Rival(&tuning::Builder),
    Rival(&tuning::Bargainer),
];

pub(crate) const HELD_OUT: [Rival; 4] = [
    Rival(&held_out::Blocker),
    Rival(&held_out::Banker),
    Rival(&held_out::Collector),
    Rival(&held_out::Shark),
];

/// The judgements in which the opponents differ.
trait Style: Sync {
    fn name(&self) -> &'static str;

    /// The cash that it does not build with.
    fn reserve(&self, me: Player) -> Money;

    /// The most that it pays the bank for a deed.
    fn limit(&self, me: Player, square: Square) -> Money;

    /// Its bid after `high`.
    fn raise(&self, high: Money) -> Money {
        high + 10
    }

    /// How much it wants another level on this street, if at all.
    fn site(&self, me: Player, square: Square) -> Option<Money>;

    fn accepts(&self, me: Player, deal: Deal) -> bool;

    /// Asked at the end of its turn, and again after each refusal.
    fn propose(&self, me: Player, dice: &mut Dice) -> Option<Deal>;
}

/// A style as a bot.
#[derive(Clone, Copy)]
pub(crate) struct Rival(&'static dyn Style);

impl Bot<Tycoon> for Rival {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        let (view, seat, kind) = (decision.view(), decision.seat(), decision.ask().kind());
        let me = Player { view: &view, seat };
        let received = view.offer_to(seat).filter(|_| !matches!(kind, "bid" | "inherit"));
        if let Some((offer, deal)) = received {
            let accept = Command::Accept { offer };
            let is_welcome = view.is_ruined(seat) || self.0.accepts(me, deal);
            let accepts = is_welcome && decision.ask().check(&accept).is_ok();
            return Some(if accepts { accept } else { Command::Reject { offer, why: None } });
        }
        let offer = match kind {
            "end_turn" if !view.has_open_offer(seat) => self.0.propose(me, decision.dice()),
            _ => None,
        };
        let allowed = |command: &Command| decision.ask().check(command).is_ok();
        let command = match kind {
            "buy" => self.buy(me),
            "bid" => self.bid(me),
            "roll" => self.spend(me, &allowed).or_else(|| me.way_out_of_jail()),
            "end_turn" => {
                offer.map(Deal::offer).filter(allowed).or_else(|| self.spend(me, &allowed))
            }
            _ => None,
        };
        command.filter(allowed)
    }
}

impl Rival {
    fn buy(self, me: Player) -> Option<Command> {
        let square = me.view.position(me.seat);
        let price = me.view.price(square);
        (self.0.limit(me, square) >= price).then(|| me.pay(price, Command::Buy))?
    }

    fn bid(self, me: Player) -> Option<Command> {
        let (square, high) = me.view.auction()?;
        let opening = me.view.price(square) / 3;
        let amount = self.0.raise(high).max(opening).min(self.0.limit(me, square)).min(me.means());
        (amount > high).then(|| me.pay(amount, Command::Bid { amount }))?
    }

    /// Lifts its colours' mortgages and builds, up to three houses on borrowed money. Then it lifts the rest.
    fn spend(self, me: Player, allowed: &dyn Fn(&Command) -> bool) -> Option<Command> {
        let (view, streets) = (me.view, me.whole(me.deeds()));
        let pledged = me.deeds().among(view.mortgaged());
        if streets.with(pledged).is_empty() {
            return None;
        }
        let (reserve, lift) = (self.0.reserve(me), |square| Command::Unmortgage { square });
        let is_next = |square: &Square| {
            let (level, colour) = (view.level(*square), view.group(*square));
            level < 5
                && colour.among(pledged).is_empty()
                && colour.iter().all(|it| view.level(it) >= level)
        };
        let sites = streets.iter().filter(is_next);
        let site = sites.filter_map(|it| Some((self.0.site(me, it)?, it))).max().map(|it| it.1);
        let build = |square| (view.house_cost(square) + reserve, Command::Build { square });
        if let Some((cost, command)) = site.filter(|it| view.level(*it) < 3).map(build) {
            return me.pay(cost, command);
        }
        if let Some(street) = pledged.among(streets).first() {
            return me.pay(view.lift_cost(street) + reserve, lift(street));
        }
        let stray = pledged.first().map(|it| (view.lift_cost(it) + reserve + 250, lift(it)));
        let mut steps = site.map(build).into_iter().chain(stray);
        steps.find(|(cost, command)| me.cash() >= *cost && allowed(command)).map(|it| it.1)
    }
}

/// Four styles, one for each seat. A challenger takes the place of each in turn.
pub(crate) struct Mixed(pub [Rival; 4]);

impl Bot<Tycoon> for Mixed {
    fn name(&self) -> &str {
        "mixed"
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        self.0[decision.seat().index() % 4].decide(decision)
    }
}

/// What is offered for the streets that complete a colour.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Swindle {
    /// The streets that complete a cheaper colour, and cash either way.
    CheapForDear,
    Cash,
}

/// The most lopsided such deal that `seat` could offer, with no price yet.
pub(crate) fn swindle(view: &View, seat: Seat, kind: Swindle) -> Option<Deal> {
    let me = Player { view, seat };
    let gap = |deal: &Deal| {
        let (partner, theirs) = me.across(*deal);
        me.rents(me.won(*deal), 3) - me.rents(partner.won(theirs), 3)
    };
    let deals = match kind {
        Swindle::CheapForDear => me.swaps(),
        Swindle::Cash => me.purchases(),
    };
    deals.into_iter().filter(|deal| gap(deal) > 0).max_by_key(gap)
}

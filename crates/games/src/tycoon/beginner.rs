//! `beginner`, a bot that plays as people do in their first match.

use rondel_engine::{Bot, Decision};

use super::questions::{Bid, Buy, EndTurn, Roll};
use super::scrutiny::reply;
use super::steady::Perspective;
use super::{Command, Money, Objection, Tycoon, View};

/// Buys what it lands on, bids timidly, builds late, and trades by the printed prices alone.
#[derive(Clone, Copy, Debug)]
pub struct Beginner;

impl Bot<Tycoon> for Beginner {
    fn name(&self) -> &str {
        "beginner"
    }

    fn decide(&self, decision: &mut Decision<'_, Tycoon>) -> Option<Command> {
        let (View(town), seat, kind) = (decision.view(), decision.seat(), decision.ask().kind());
        let answer = town.offer_to(seat).map(|offer| {
            let deal = town.deal_in(offer);
            let is_good =
                town.face_value(deal.got) - deal.paid > town.face_value(deal.given) * 3 / 2;
            let why = if town.check_accept(seat, offer.id).is_err() {
                Some(Objection::Impossible)
            } else if town.is_ruined(seat) {
                None
            } else if !town.colours_won_and_lost(seat, deal).1.is_empty() {
                Some(Objection::BreaksColour)
            } else {
                (!is_good).then_some(Objection::TooLittle)
            };
            reply(offer, why)
        });
        let (cash, usual) = (town.cash(seat), town.usual_price() as Money);
        let own = || match kind {
            Roll::KIND if town.players[seat].release_cards.is_empty() => Some(Command::PayFine),
            Roll::KIND => Some(Command::UseRelease),
            Buy::KIND => {
                let price = town.board.title(town.players[seat].at).price;
                (cash >= price + usual).then_some(Command::Buy)
            }
            Bid::KIND => {
                let lot = town.auction?;
                let price = town.board.title(lot.square).price;
                let amount = lot.high + (price / 5).max(1);
                (amount <= (price * 4 / 5).min(cash - usual)).then_some(Command::Bid { amount })
            }
            EndTurn::KIND if cash > 3 * usual && town.players[seat].orders_this_turn < 2 => {
                let step = Perspective::new(&town, seat).keeping(2 * usual).spend();
                step.filter(|it| !matches!(it, Command::Mortgage { .. }))
            }
            _ => None,
        };
        let allowed = |command: &Command| decision.ask().check(command).is_ok();
        answer.filter(allowed).or_else(|| own().filter(allowed))
    }
}

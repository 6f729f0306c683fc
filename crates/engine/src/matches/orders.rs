//! Standing orders, which whoever runs a match keeps beside it.

use serde_json::Value;

use crate::{Game, Match, Refusal, Seat};

/// What a seat's standing orders come to at one position.
#[non_exhaustive]
pub struct ReviewedOrders<Command> {
    /// Those that still hold, or null for none.
    pub kept: Value,
    /// Their answer to the seat's ask, which the rules would accept.
    pub command: Option<Command>,
}

impl<G: Game> Match<G> {
    /// Applies [`Game::keep_orders`] and then [`Game::follow_orders`], and plays nothing. No orders
    /// hold for a seat that is out, or after the end.
    pub fn review_orders(
        &self,
        seat: Seat,
        orders: &Value,
    ) -> Result<ReviewedOrders<G::Command>, Refusal> {
        if orders.is_null() || self.outcome().is_some() || !self.standing().contains(seat) {
            return Ok(ReviewedOrders { kept: Value::Null, command: None });
        }
        let view = self.view(Some(seat));
        let kept = self.game.keep_orders(orders, &view, seat)?;
        let ask = self.ask(seat).filter(|ask| !ask.is_optional() && !kept.is_null());
        let command = ask.and_then(|ask| {
            let command = self.game.follow_orders(&kept, &view, seat, &ask)?;
            ask.check(&command).is_ok().then_some(command)
        });
        Ok(ReviewedOrders { kept, command })
    }
}

//! A spirit's life: it comes, roams until it finds a host, rides them for some turns, and goes.

use rondel_engine::Seat;
use rondel_engine::scripts::{Until, Woken};

use super::{IsleScript, Me, Message, Order, ScriptEvent, stroll};
use crate::isle::event::Figure;
use crate::isle::figures::FIGURES;
use crate::isle::{Spirit, Square};

const DAYS_AWAY: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    After { days: u8 },
    On(Square),
    With(Seat),
}

pub(super) async fn live(me: &mut Me, spirit: Spirit, start: Start) {
    let host = match start {
        Start::After { days } => {
            me.sleep(days.into()).await;
            let square = me.request(Order::Anywhere).await;
            roam(me, spirit, square).await
        }
        Start::On(square) => roam(me, spirit, square).await,
        Start::With(host) => host,
    };
    ride(me, spirit, host).await;
    me.order(Order::Vanish(Figure::Spirit(spirit))).await;
    me.start_over(IsleScript::Spirit(spirit, Start::After { days: DAYS_AWAY })).await
}

/// Returns whoever stops on its square, or summons it.
async fn roam(me: &mut Me, spirit: Spirit, mut square: Square) -> Seat {
    let figure = Figure::Spirit(spirit);
    me.order(Order::Appear(figure, square)).await;
    loop {
        match me.wait(Until::ticks(1).or_event(ScriptEvent::StoppedAt(square)).or_message()).await {
            Woken::Time => square = stroll(me, figure, 1).await,
            Woken::Event(_) => return me.request(Order::WhoMoves).await,
            Woken::Message(Message::Come(seat)) => return seat,
            _ => {}
        }
    }
}

/// What a spirit does to tolls is in `rules/land.rs`.
async fn ride(me: &mut Me, spirit: Spirit, host: Seat) {
    me.order(Order::Possess(spirit, host)).await;
    if spirit == Spirit::Plenty {
        me.order(Order::Gift(host, FIGURES.plenty_gift)).await;
    }
    for turns in (1..=FIGURES.spirit_turns).rev() {
        me.order(Order::Stay(spirit, turns)).await;
        if let Woken::Message(_) =
            me.wait(Until::event(ScriptEvent::TurnEnded(host)).or_message()).await
        {
            return;
        }
        match spirit {
            Spirit::Plenty => continue,
            Spirit::Want => me.order(Order::Skim(host, FIGURES.want_percent)).await,
            Spirit::Mason => me.order(Order::RaiseLowest(host)).await,
            Spirit::Gale => me.order(Order::ToppleUnder(host)).await,
        };
    }
}

//! The thief, the warden who chases him, and the pedlar.

use rondel_engine::scripts::{ScriptId, Until, Woken};

use super::{IsleScript, Me, Message, Order, Owner, ScriptEvent, draw, head, stroll};
use crate::isle::event::Figure;
use crate::isle::map::Kind;
use crate::isle::{Square, Wanderer};

const THIEF: Figure = Figure::Wanderer(Wanderer::Thief);
const WARDEN: Figure = Figure::Wanderer(Wanderer::Warden);
const PEDLAR: Figure = Figure::Wanderer(Wanderer::Pedlar);
/// Squares a day.
const WALKING: u8 = 4;
const RUNNING: u8 = 5;

pub(super) async fn thief(me: &mut Me, warden: ScriptId) {
    me.sleep(2).await;
    appear_at(me, THIEF, Kind::Cave).await;
    walk_to(me, Wanderer::Thief, Kind::Market).await;
    me.sleep(2).await;
    let has_loot = me.request(Order::Rob).await > 0;
    if has_loot {
        me.send(warden, Message::Robbery).await;
    }
    walk_to(me, Wanderer::Thief, Kind::Cave).await;
    if has_loot {
        me.order(Order::Stash).await;
    }
    me.order(Order::Vanish(THIEF)).await;
    me.start_over(IsleScript::Thief { warden }).await
}

/// It is the warden who lets the thief out, at the start and after each arrest.
pub(super) async fn warden(me: &mut Me) {
    appear_at(me, WARDEN, Kind::Harbour).await;
    let thief = me.start_for(Owner::Wanderers, IsleScript::Thief { warden: me.id() }).await;
    loop {
        // His beat is a matter of chance, or on each map every chase would end the same way.
        while let Woken::Time = me.wait(Until::ticks(1).or_message()).await {
            let steps = 1 + draw(me, RUNNING.into()).await as u8;
            stroll(me, WARDEN, steps).await;
        }
        if chase(me).await {
            break;
        }
    }
    me.cancel(thief).await;
    me.order(Order::Arrest).await;
    me.order(Order::Vanish(THIEF)).await;
    walk_to(me, Wanderer::Warden, Kind::Harbour).await;
    me.start_over(IsleScript::Warden).await
}

/// Returns whether the thief was caught before he got home.
async fn chase(me: &mut Me) -> bool {
    loop {
        me.sleep(1).await;
        let Some(toward) = me.request(Order::Trail).await else { return false };
        if head(me, WARDEN, toward, RUNNING).await {
            return true;
        }
    }
}

pub(super) async fn pedlar(me: &mut Me) {
    me.sleep(2).await;
    let mut square = appear_at(me, PEDLAR, Kind::Market).await;
    while let Woken::Time = me.wait(Until::ticks(1).or_event(ScriptEvent::StoppedAt(square))).await
    {
        square = stroll(me, PEDLAR, 2).await;
    }
    let customer = me.request(Order::WhoMoves).await;
    me.order(Order::GiveTool(customer)).await;
    me.order(Order::Vanish(PEDLAR)).await;
    me.start_over(IsleScript::Pedlar).await
}

pub(super) async fn walk(me: &mut Me, who: Wanderer, to: Kind) {
    let toward = me.request(|reply| Order::WhereIs(to, reply)).await;
    loop {
        me.sleep(1).await;
        if head(me, Figure::Wanderer(who), toward, WALKING).await {
            return;
        }
    }
}

/// A walk is a script of its own, so that its steps are forgotten when it ends.
async fn walk_to(me: &mut Me, who: Wanderer, to: Kind) {
    me.call(IsleScript::Walk { who, to }).await.expect("nothing stops a walk but its walker's end");
}

async fn appear_at(me: &mut Me, figure: Figure, place: Kind) -> Square {
    let square = me.request(|reply| Order::WhereIs(place, reply)).await;
    me.order(Order::Appear(figure, square)).await;
    square
}

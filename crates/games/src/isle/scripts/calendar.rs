//! The week, the weather and the stock market.

use super::{IsleScript, Me, Order, draw, one_in};
use crate::isle::figures::FIGURES;
use crate::isle::pieces::Outlook;
use crate::isle::{Company, Weather};

pub(super) async fn week(me: &mut Me, days: u8) {
    me.sleep(days.into()).await;
    me.order(Order::PayDay).await;
    me.order(Order::Lottery).await;
    me.start_over(IsleScript::Calendar { days: FIGURES.week }).await
}

pub(super) async fn weather(me: &mut Me) {
    me.sleep(3).await;
    while !one_in(me, 2).await {
        me.sleep(1).await;
    }
    match draw(me, 3).await {
        0 => spell_of(me, Weather::Rain, 2).await,
        1 => spell_of(me, Weather::Fog, 2).await,
        _ => {
            spell_of(me, Weather::Wind, 1).await;
            spell_of(me, Weather::Storm, 2).await;
        }
    }
    me.order(Order::Weather(Weather::Sun)).await;
    me.start_over(IsleScript::Weather).await
}

async fn spell_of(me: &mut Me, weather: Weather, days: u64) {
    me.order(Order::Weather(weather)).await;
    me.sleep(days).await;
}

/// An outlook holds for four days on average. It starts over daily, or it would remember a draw
/// that left the outlook as it was, which nobody has seen.
pub(super) async fn market(me: &mut Me, company: Company) {
    me.sleep(1).await;
    me.order(Order::Drift(company)).await;
    if one_in(me, 4).await {
        let drawn = draw(me, Outlook::ALL.len() as u32).await;
        me.order(Order::Outlook(company, Outlook::ALL[drawn as usize])).await;
    }
    me.start_over(IsleScript::Market(company)).await
}

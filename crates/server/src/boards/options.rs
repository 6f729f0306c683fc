//! What a game allows of its options. The game itself is asked, by trying them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Seed, Terms};
use rondel_protocol::{Code, Error};
use rondel_referee::opening;
use serde_json::{Value, json};

/// Offers the game each option at the schema's maximum, and learns from its refusals.
pub(super) fn lowered_maximums(rules: &Arc<dyn AnyGame>, seats: u8) -> BTreeMap<String, i64> {
    let schema = rules.options_schema();
    let properties = schema["properties"].as_object().into_iter().flatten();
    let mut tried: BTreeMap<_, _> =
        properties.filter_map(|(name, it)| Some((name.clone(), it["maximum"].as_i64()?))).collect();
    let mut lowered = BTreeMap::new();
    for _ in 0..tried.len() {
        let terms = Terms::<Value>::new(seats, Seed::from_number(0)).options(json!(tried));
        let refusal = opening(rules, terms, Code::BadRequest).err();
        let Some((name, maximum)) = refusal.as_ref().and_then(named_maximum) else { break };
        tried.insert(name.clone(), maximum);
        lowered.insert(name, maximum);
    }
    lowered
}

fn named_maximum(refusal: &Error) -> Option<(String, i64)> {
    let params = (refusal.key.as_deref()? == "option_out_of_range").then_some(&refusal.params)?;
    Some((params.get("option")?.as_str()?.to_owned(), params.get("max")?.as_i64()?))
}

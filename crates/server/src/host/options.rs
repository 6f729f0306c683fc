//! What a game allows of its options. The game itself is asked, by trying them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_engine::{Seed, Terms};
use rondel_protocol::{Code, Error, OptionLimits};
use serde_json::{Map, Value, json};

use super::Host;
use super::create::opening;
use crate::errors::{Result, check_range};

impl Host {
    pub(crate) async fn option_limits(
        &self,
        rules: Arc<dyn AnyGame>,
        seats: u8,
    ) -> Result<OptionLimits> {
        check_range("seats", seats, rules.about().seats.clone())?;
        self.offload(move || OptionLimits { maximum: lowered_maximums(&rules, seats) }).await
    }
}

/// Offers the game each option at the schema's maximum, and learns from its refusals.
fn lowered_maximums(rules: &Arc<dyn AnyGame>, seats: u8) -> BTreeMap<String, i64> {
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

/// Those of an earlier match's options that these rules still take. The rest get their defaults.
pub(super) fn still_allowed(options: Value, rules: &dyn AnyGame) -> Value {
    if rules.full_options(&options).is_ok() {
        return options;
    }
    let mut kept = Map::new();
    for (name, value) in options.as_object().into_iter().flatten() {
        kept.insert(name.clone(), value.clone());
        if rules.full_options(&json!(kept)).is_err() {
            kept.remove(name);
        }
    }
    kept.into()
}

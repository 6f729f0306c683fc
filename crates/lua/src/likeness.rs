//! Recognising a choice after a client has read and written its numbers.
//!
//! JavaScript rounds whole numbers beyond 2⁵³ and drops `.0`, and some parsers read a fraction as
//! its neighbour. The file is given its own choice, and never the client's version of it.

use std::sync::Arc;

use serde_json::{Number, Value as Json};

/// How far apart two fractions may be, as a share of their size: a few of their last bits.
const TOLERANCE: f64 = 4.0 * f64::EPSILON;

/// The place of the choice that `command` is, or failing that of the first that it is like.
pub(crate) fn find(choices: &[Arc<Json>], command: &Arc<Json>) -> Option<usize> {
    let exact = choices.iter().position(|choice| choice == command);
    exact.or_else(|| choices.iter().position(|choice| is_like(choice, command)))
}

pub(crate) fn is_like(offered: &Json, sent: &Json) -> bool {
    match (offered, sent) {
        (Json::Number(offered), Json::Number(sent)) => is_near(offered, sent),
        (Json::Array(offered), Json::Array(sent)) => {
            offered.len() == sent.len() && offered.iter().zip(sent).all(|(a, b)| is_like(a, b))
        }
        (Json::Object(offered), Json::Object(sent)) => {
            let has = |(key, offered)| sent.get(key).is_some_and(|sent| is_like(offered, sent));
            offered.len() == sent.len() && offered.iter().all(has)
        }
        _ => offered == sent,
    }
}

fn is_near(offered: &Number, sent: &Number) -> bool {
    let tolerance = if offered.is_f64() { TOLERANCE } else { 0.0 };
    let both = offered.as_f64().zip(sent.as_f64());
    both.is_some_and(|(offered, sent)| (offered - sent).abs() <= tolerance * offered.abs())
}

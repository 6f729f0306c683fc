//! Inputs written as text, such as `0 bid amount=10`.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{Input, Seat};

/// Turns the words of a step after its seat into a command's JSON.
pub(super) type Notation = fn(&[&str]) -> Value;

/// Reads JSON, or else a `type` and then `field=value` pairs.
pub(super) fn plain_notation(words: &[&str]) -> Value {
    serde_json::from_str(&words.join(" ")).unwrap_or_else(|_| {
        let mut command = json!({"type": words[0]});
        for word in &words[1..] {
            let Some((field, value)) = word.split_once('=') else {
                panic!("`{word}` is not `field=value`, and the scene has no notation of its own")
            };
            command[field] = serde_json::from_str(value).unwrap_or_else(|_| json!(value));
        }
        command
    })
}

#[track_caller]
pub(super) fn parse_step<Command: DeserializeOwned>(
    step: &str,
    notation: Notation,
) -> Input<Command> {
    let words: Vec<&str> = step.split_whitespace().collect();
    let seat = words.first().and_then(|word| word.parse().ok()).map(Seat::new);
    match (seat, &words[..]) {
        (_, ["timer"]) => Input::Timer,
        (Some(seat), [_, "resign"]) => Input::Leave(seat),
        (Some(seat), [_, "takeback"]) => Input::Takeback(seat),
        (Some(seat), [_, _, ..]) => match serde_json::from_value(notation(&words[1..])) {
            Ok(command) => Input::Answer(seat, command),
            Err(error) => panic!("`{step}` is no command: {error}"),
        },
        _ => panic!("`{step}` is not a seat's number and then a command"),
    }
}

//! The encoding of a game that has none of its own. It knows only what is sent to a seat.
//!
//! An action is a place in a list: first among the ask's choices and forms, and then among the
//! values of each field of a form. An observation is the view, hashed.

use serde_json::{Value, json};

use super::{Action, Encoding, Features, Layout, Viewpoint};
use crate::form::Field;
use crate::{Ask, Fingerprint, Form, Game};

/// A place in a longer list takes several actions, as the digits of a number in this base.
const PLACES: u32 = 256;
const WAIT: u32 = PLACES;
const FEATURES: usize = 1024;

pub(crate) struct ByPlace;

impl<G: Game> Encoding<G> for ByPlace {
    fn layout(&self, _: &Viewpoint<'_, G>) -> Layout {
        Layout { wait: Some(WAIT), ..Layout::flat(PLACES + 1) }
    }

    fn actions(
        &self,
        at: &Viewpoint<'_, G>,
        ask: &Ask<'_, G>,
        actions: &mut Vec<Action<G::Command>>,
    ) {
        let (choices, forms) = (ask.choices(), ask.forms());
        let read = |chosen: &[u32]| Reader(chosen).command(&choices, &forms);
        let Err(Stop::Needs(count)) = read(at.chosen) else { return };
        let mut chosen = [at.chosen, &[0]].concat();
        for number in 0..count {
            chosen[at.chosen.len()] = number;
            match read(&chosen) {
                Ok(Made::Listed(command)) => actions.push((number, Some(command))),
                Ok(Made::Filled(command)) if ask.check(&command).is_ok() => {
                    actions.push((number, Some(command)));
                }
                Err(Stop::Needs(_)) => actions.push((number, None)),
                Ok(Made::Filled(_)) | Err(Stop::Impossible) => {}
            }
        }
        // Rules may refuse every way to finish a form, and the match must still go on.
        if actions.is_empty() {
            actions.extend(ask.default().map(|default| (0, Some(default))));
        }
    }

    fn observe(&self, at: &Viewpoint<'_, G>, out: &mut Features<'_>) {
        let view: Value = at.game.view_text(Some(at.seat)).parse().expect("a view is JSON");
        let ask = at.game.ask(at.seat).map(|ask| json!([ask.kind(), ask.choices()]));
        let mut sums = [0.0; FEATURES];
        hash(&json!([view, at.seat, ask, at.chosen]), 0, &mut sums);
        out.0.extend(sums.map(|sum| sum / (1.0 + sum.abs())));
    }
}

/// Each value adds 1 at a place that its path and itself decide. A number also adds its size at a
/// place that its path alone decides.
fn hash(value: &Value, path: u64, sums: &mut [f32; FEATURES]) {
    let under = |name: &str| Fingerprint::new().add_bits(path).add_text(name).finish();
    let place = |print: u64| (print % FEATURES as u64) as usize;
    match value {
        Value::Array(items) => {
            (0..).zip(items).for_each(|(nth, it)| hash(it, under(&u32::to_string(&nth)), sums));
        }
        Value::Object(fields) => fields.iter().for_each(|(name, it)| hash(it, under(name), sums)),
        leaf => {
            sums[place(under(&leaf.to_string()))] += 1.0;
            let size = leaf.as_f64().unwrap_or(0.0);
            sums[place(path)] += (size / (size.abs() + 10.0)) as f32;
        }
    }
}

enum Made<Command> {
    Listed(Command),
    Filled(Command),
}

enum Stop {
    /// One more action, of so many.
    Needs(u32),
    Impossible,
}

/// Reads chosen actions as a command.
struct Reader<'a>(&'a [u32]);

impl Reader<'_> {
    fn command<Command>(
        &mut self,
        choices: &[Command],
        forms: &[Form<Command>],
    ) -> Result<Made<Command>, Stop>
    where
        Command: Clone + serde::Serialize + serde::de::DeserializeOwned,
    {
        // Even a lone choice takes an action.
        let place = match choices.len() + forms.len() {
            1 => self.digit(1)?,
            count => self.place(count as u128)?,
        } as usize;
        let Some(form) = place.checked_sub(choices.len()).map(|nth| &forms[nth]) else {
            return Ok(Made::Listed(choices[place].clone()));
        };
        let mut command = json!(form.command);
        for field in &form.fields {
            let value = self.value(field)?;
            *field.keys().fold(&mut command, |place, key| &mut place[key]) = value;
        }
        serde_json::from_value(command).map(Made::Filled).map_err(|_| Stop::Impossible)
    }

    fn value(&mut self, field: &Field) -> Result<Value, Stop> {
        match *field {
            Field::Integer { min, max, .. } => {
                let count = (i128::from(max) - i128::from(min) + 1).max(0) as u128;
                Ok(((i128::from(min) + self.place(count)? as i128) as i64).into())
            }
            Field::Subset { ref of, min, max, .. } => {
                let mut taken = Vec::new();
                for (nth, item) in of.iter().enumerate() {
                    let is_needed = taken.len() + of.len() - nth <= min.unwrap_or(0);
                    let has_room = max.is_none_or(|max| taken.len() < max);
                    if is_needed || has_room && self.place(2)? == 1 {
                        taken.push(item);
                    }
                }
                Ok(json!(taken))
            }
        }
    }

    /// One of `count` places. Where there is only one way on, no action is taken.
    fn place(&mut self, count: u128) -> Result<u128, Stop> {
        let last = count.checked_sub(1).ok_or(Stop::Impossible)?;
        let Some(power) = last.checked_ilog(PLACES.into()) else { return Ok(0) };
        let unit = u128::from(PLACES).pow(power);
        let first = unit * self.digit(count.div_ceil(unit) as u32)?;
        Ok(first + self.place(unit.min(count - first))?)
    }

    fn digit(&mut self, count: u32) -> Result<u128, Stop> {
        let digit = self.0.split_off_first().ok_or(Stop::Needs(count))?;
        Ok((*digit).into())
    }
}

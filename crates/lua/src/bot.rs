//! The bots in a game's file. Each decision runs in an interpreter that has never held the match.

use std::sync::Arc;

use mlua::Value;
use rondel_engine::parts::names_a_seat;
use rondel_engine::{Ask, Bot, Decision, Dice, Seats, Thought};
use serde_json::{Value as Json, json};

use crate::data::{to_json, to_lua};
use crate::game::Loaded;
use crate::{LuaGame, host};

pub(crate) struct LuaBot {
    pub name: String,
    pub game: Arc<Loaded>,
}

impl Bot<LuaGame> for LuaBot {
    fn name(&self) -> &str {
        &self.name
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn decide(&self, decision: &mut Decision<'_, LuaGame>) -> Option<Arc<Json>> {
        self.detach(decision)?(decision.dice())
    }

    fn detach(&self, decision: &Decision<'_, LuaGame>) -> Option<Thought<Arc<Json>>> {
        let view: Json = decision.view_text().parse().expect("a view is JSON");
        let (name, game, ask) = (self.name.clone(), self.game.clone(), ask_of(decision));
        let seats = decision.seat_count();
        let out = Seats::all(seats).without(decision.standing());
        let out: u32 = out.iter().map(|seat| 1 << seat.number()).sum();
        Some(Box::new(move |dice: &mut Dice| {
            let vm = game.bots.lease();
            let mut decide = || {
                let arguments =
                    (&*name, seats, out, to_lua(&vm.lua, &view)?, to_lua(&vm.lua, &ask)?);
                let command: Value = host::with_dice(dice, || vm.run("bot", arguments))?;
                let json = to_json(&vm.lua, "the command", &command);
                json.map_err(|error| game.description.place(&format!("bots.{name}"), error))
            };
            Some(Arc::new(vm.or_fail(decide()))).filter(|command| !command.is_null())
        }))
    }
}

fn ask_of(decision: &Decision<'_, LuaGame>) -> Json {
    let ask = decision.ask();
    json!({
        "seat": decision.seat(), "kind": ask.kind(), "optional": ask.is_optional(),
        "choices": ask.choices(), "default": ask.default(), "forms": forms_of(ask),
        "values": ask.values(), "standing_in": decision.is_standing_in(),
    })
}

pub(crate) fn forms_of(ask: &Ask<'_, LuaGame>) -> Json {
    let mut forms = json!(ask.forms());
    let fields = forms.as_array_mut().into_iter().flatten();
    fields.filter_map(|form| form["fields"].as_array_mut()).flatten().for_each(count_seats_from_1);
    forms
}

/// A form's field says what it holds by its path, and not by the keys of its numbers.
fn count_seats_from_1(field: &mut Json) {
    if !field["path"].as_str().and_then(|it| it.rsplit('.').next()).is_some_and(names_a_seat) {
        return;
    }
    // A list's `min` and `max` are lengths.
    let is_list = field["kind"] == "subset";
    let bounds = field.as_object_mut().into_iter().flatten();
    let numbers = bounds.filter(|(key, _)| !is_list || *key == "of").flat_map(|(_, it)| match it {
        Json::Array(items) => &mut items[..],
        one => std::slice::from_mut(one),
    });
    for number in numbers {
        *number = number.as_i64().map_or(number.take(), |seat| seat.wrapping_add(1).into());
    }
}

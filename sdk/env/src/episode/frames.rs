//! An episode as the frames that a server would send.

use rondel_engine::erased::{AnyMatch, Shown};
use rondel_engine::{Fault, Seat};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use super::Episode;
use crate::error::Result;
use crate::journal::Item;

/// For each seat and then for a spectator, the events since its last frame, with a comma after each.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Backlogs(Vec<String>);

impl Backlogs {
    pub(super) fn new(seats: u8) -> Self {
        Self(vec![String::new(); usize::from(seats) + 1])
    }

    /// Adds the events of the last entry.
    pub(super) fn add(&mut self, game: &dyn AnyMatch) -> std::result::Result<(), Fault> {
        let seats = (0..self.0.len() as u8 - 1).map(Seat::new);
        for (viewer, backlog) in seats.map(Some).chain([None]).zip(&mut self.0) {
            game.events(viewer)?.iter().for_each(|event| backlog.extend([event.get(), ","]));
        }
        Ok(())
    }

    fn take(&mut self, viewer: Option<Seat>) -> Box<RawValue> {
        let place = viewer.map_or(self.0.len() - 1, Seat::index);
        let events = std::mem::take(&mut self.0[place]);
        RawValue::from_string(format!("[{}]", events.trim_end_matches(',')))
            .expect("events are JSON")
    }
}

/// The fields of the protocol's frame that a match has without a server.
#[derive(Serialize)]
struct Frame {
    #[serde(rename = "match")]
    id: String,
    seat: Option<Seat>,
    seq: u32,
    status: &'static str,
    view: Box<RawValue>,
    events: Box<RawValue>,
    waiting: Vec<Seat>,
    result: Option<serde_json::Value>,
    ask: Option<Ask>,
}

#[derive(Serialize)]
struct Ask {
    id: u32,
    kind: String,
    optional: bool,
    remaining_ms: (),
    choices: Box<RawValue>,
    default: Option<Box<RawValue>>,
    forms: Box<RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<serde_json::Value>,
}

impl Episode {
    pub(crate) fn view(&self, viewer: Option<Seat>) -> Result<String> {
        let mut text = Vec::new();
        self.plain().write(Shown::View(viewer), &mut text)?;
        Ok(String::from_utf8(text).expect("JSON is text"))
    }

    /// Its events are those since the viewer's last.
    pub(crate) fn frame(&mut self, viewer: Option<Seat>) -> Result<String> {
        if self.progress.backlogs.is_none() {
            self.progress.backlogs = Some(self.events_so_far()?);
        }
        let game = self.game.plain();
        let prompt = viewer.map(|seat| game.prompt(seat)).transpose()?.flatten();
        let frame = Frame {
            id: self.id(),
            seat: viewer,
            seq: game.seq(),
            status: if game.outcome().is_some() { "finished" } else { "playing" },
            view: game.view(viewer)?,
            waiting: game.waiting().iter().collect(),
            result: self.ranks().map(|ranks| json!({"ranks": ranks})),
            ask: prompt.map(|it| Ask {
                id: it.head.id,
                kind: it.kind,
                optional: it.head.optional,
                remaining_ms: (),
                choices: it.choices,
                default: it.default,
                forms: it.forms,
                values: it.values,
            }),
            events: self.progress.backlogs.as_mut().expect("they were just made").take(viewer),
        };
        Ok(serde_json::to_string(&frame).expect("a frame is JSON"))
    }

    /// In the form of a server's ids, for a bot that remembers its matches by them.
    fn id(&self) -> String {
        let hex = self.progress.own_seed.derive("id", 0).commitment();
        [&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..32]].join("-")
    }

    /// A fork has none from before it was made, since they may tell of what it has redrawn.
    fn events_so_far(&mut self) -> Result<Backlogs> {
        let (mut game, seats) = (self.setting.start(self.progress.seed)?, self.setting.seats);
        let mut backlogs = Backlogs::new(seats);
        backlogs.add(game.plain())?;
        for item in self.journal().items() {
            let item = item?;
            if let Item::Fork(..) = item {
                backlogs = Backlogs::new(seats);
            }
            item.replay(&mut game)?;
            backlogs.add(game.plain())?;
        }
        Ok(backlogs)
    }
}

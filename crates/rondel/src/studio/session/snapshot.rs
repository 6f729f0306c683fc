//! All that the page shows of a session. Seats count from 0, except in the text of a Lua command.

use rondel_engine::erased::{AnyMatch, Prompt};
use rondel_engine::scripts::ScriptInfo;
use rondel_engine::{Fault, Seat};
use rondel_lua::debugger::{Inspection, Print, Watch, watch};
use rondel_protocol::{Ask, Json};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::orders::Outcome;
use super::playback::{Playback, Step, Stop, prints_of, viewers};
use super::stepping::PausedAt;
use super::{Known, Session, Shown};
use crate::game::proofread;
use crate::studio::Studio;
use crate::studio::rules::{Mistake, Rules, RulesInfo};
use crate::studio::timeline::{Action, Branch, Move};

/// How many of an ask's choices are written out.
const WRITTEN_CHOICES: usize = 200;

#[derive(Serialize, JsonSchema)]
pub(in crate::studio) struct Snapshot {
    /// It rises from reply to reply.
    serial: u64,
    outcome: Outcome,
    /// What keeps the files from loading. The last rules without a mistake stay in play.
    mistake: Option<Mistake>,
    /// Null if the page has them, or there are none yet.
    rules: Option<RulesInfo>,
    /// Null until there are rules.
    branch: Option<BranchInHand>,
    /// Null too if the match does not open.
    position: Option<Position>,
}

#[derive(Serialize, JsonSchema)]
struct BranchInHand {
    id: u32,
    /// All that are kept, this one included.
    all: Vec<BranchSummary>,
    seats: u8,
    /// A number, or the hex digits of a record's.
    seed: Value,
    options: Value,
    board: Option<String>,
    bots: Vec<Option<String>>,
    epoch: u32,
    /// How many moves come before `moves`, and how many steps before `steps`.
    moves_from: usize,
    steps_from: usize,
    moves: Vec<MoveInWords>,
    /// The opening's, and then that of each move that has been played.
    steps: Vec<Step>,
    stop: Option<Stop>,
    pause: Option<PausedAt>,
    /// The next move will stop at its first line.
    is_stepping: bool,
    /// The first move that leads to another position than it did under the last rules.
    changed_from: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
struct BranchSummary {
    id: u32,
    title: String,
    moves: usize,
}

#[derive(Serialize, JsonSchema)]
struct MoveInWords {
    seat: Option<u8>,
    action: ActionKind,
    /// An answer's, as the author would write it.
    command: Option<String>,
    bot: Option<String>,
    dice: Option<Vec<u32>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum ActionKind {
    Answer,
    Timer,
    Sleep,
    Leave,
    Takeback,
}

#[derive(Serialize, JsonSchema)]
struct Position {
    /// How many moves led to it.
    at: usize,
    /// Each seat's, and last a spectator's.
    sights: Vec<Sight>,
    waiting: Vec<u8>,
    standing: Vec<u8>,
    ranks: Option<Vec<u8>>,
    timer_ms: Option<u64>,
    /// What the next throws are set to show.
    dice: Vec<u32>,
    state: Value,
    /// The state before the last move; null at the opening.
    before: Value,
    /// That of a game in Lua, without its state.
    inspection: Option<Inspection>,
    /// Those of a game in Rust.
    scripts: Vec<String>,
    /// Those in views, asks and invariants, which stop no match.
    mistakes: Vec<Mistake>,
    /// What the views printed.
    prints: Vec<Print>,
}

/// What one viewer is shown.
#[derive(Serialize, JsonSchema)]
struct Sight {
    /// Null if it failed.
    view: Option<Json>,
    ask: Option<Ask>,
    /// The first of the ask's choices and its forms, as the author would write them.
    commands: Vec<String>,
    commands_left_out: usize,
}

impl Session {
    pub(super) fn snapshot(&self, studio: &Studio, known: &Known, outcome: Outcome) -> Snapshot {
        let in_hand = self.shown.as_ref().zip(self.timeline.current());
        let rules = in_hand.map(|(shown, _)| &shown.rules).filter(|it| it.key() != known.rules);
        Snapshot {
            serial: self.serial,
            outcome,
            mistake: self.mistake.clone(),
            rules: rules.map(|rules| rules.info(&studio.games)),
            branch: in_hand.map(|(shown, branch)| self.branch(shown, branch, known)),
            position: in_hand.and_then(|(shown, branch)| {
                Some(self.position(shown.playback.as_ref()?, &shown.rules, branch.start.seats))
            }),
        }
    }

    fn branch(&self, shown: &Shown, branch: &Branch, known: &Known) -> BranchInHand {
        let steps = shown.playback.as_ref().map_or(&[][..], |it| &it.steps);
        let (moves_from, steps_from) = match known.epoch == self.epoch {
            true => (known.moves.min(branch.moves.len()), known.steps.min(steps.len())),
            false => (0, 0),
        };
        let summary = |it: &Branch| BranchSummary {
            id: it.id,
            title: it.title.clone(),
            moves: it.moves.len(),
        };
        BranchInHand {
            id: branch.id,
            all: self.timeline.branches().iter().map(summary).collect(),
            seats: branch.start.seats,
            seed: branch.start.seed.into(),
            options: branch.start.options.clone(),
            board: branch.start.board.clone(),
            bots: branch.bots.clone(),
            epoch: self.epoch,
            moves_from,
            steps_from,
            moves: branch.moves[moves_from..].iter().map(|it| in_words(it, &shown.rules)).collect(),
            steps: steps[steps_from..].to_vec(),
            stop: shown.stop.clone(),
            pause: shown.pause.as_ref().map(|it| it.shown.clone()),
            is_stepping: self.is_stepping,
            changed_from: shown.changed_from,
        }
    }

    fn position(&self, playback: &Playback, rules: &Rules, seats: u8) -> Position {
        let (game, mut causes) = (&*playback.game, Vec::new());
        let look =
            || viewers(seats).map(|viewer| sight(game, rules, viewer, &mut causes)).collect();
        let (sights, seen) = watch(Watch::default(), look);
        if causes.is_empty() {
            let read = |viewer| proofread::frame(game, (seats, rules.plain.texts()), viewer).err();
            causes.extend(viewers(seats).find_map(read).map(|error| format!("{error:#}")));
        }
        causes.extend(playback.broken_invariant());
        causes.extend(rules.lua.as_ref().and_then(|lua| lua.slip()));
        causes.dedup();
        let inspection = playback.inspection();
        let scripts = game.scripts().ok().filter(|_| inspection.is_none()).unwrap_or_default();
        Position {
            at: playback.at(),
            sights,
            waiting: game.waiting().iter().map(Seat::number).collect(),
            standing: game.standing().iter().map(Seat::number).collect(),
            ranks: game.outcome().map(|it| it.ranks().to_vec()),
            timer_ms: game.timer().map(|it| it.length.as_millis() as u64),
            dice: self.set_dice.clone().unwrap_or_else(|| game.dice_ahead()),
            state: playback.state(),
            before: playback.before.clone().unwrap_or_default(),
            inspection: inspection
                .map(|it| Inspection { state: Value::Null, ..rules.with_names(it) }),
            scripts: scripts.iter().map(ScriptInfo::to_string).collect(),
            mistakes: causes.iter().map(|cause| rules.mistake(cause)).collect(),
            prints: prints_of(seen),
        }
    }
}

fn in_words(played: &Move, rules: &Rules) -> MoveInWords {
    let (action, command) = match &played.action {
        Action::Answer(_, command) => (ActionKind::Answer, Some(rules.written(command))),
        Action::Timer if played.is_sleep => (ActionKind::Sleep, None),
        Action::Timer => (ActionKind::Timer, None),
        Action::Leave(_) => (ActionKind::Leave, None),
        Action::Takeback(_) => (ActionKind::Takeback, None),
    };
    let seat = played.action.seat().map(Seat::number);
    MoveInWords { seat, action, command, bot: played.bot.clone(), dice: played.dice.clone() }
}

/// Adds the cause of whatever fails to `causes`.
fn sight(
    game: &dyn AnyMatch,
    rules: &Rules,
    viewer: Option<Seat>,
    causes: &mut Vec<String>,
) -> Sight {
    let mut note = |fault: Fault| causes.push(fault.cause);
    let view = game.view(viewer).map_err(&mut note).ok().map(Json::from);
    let prompt = viewer.and_then(|seat| game.prompt(seat).map_err(&mut note).ok()?);
    let lists = prompt.iter().flat_map(|it| [&it.choices, &it.forms]);
    let commands =
        lists.flat_map(|it| serde_json::from_str::<Vec<Value>>(it.get()).unwrap_or_default());
    let commands = Vec::from_iter(commands);
    let ask = prompt.map(|Prompt { head, kind, choices, default, forms, values }| Ask {
        id: head.id,
        kind,
        optional: head.optional,
        remaining_ms: None,
        choices: choices.into(),
        default: default.map(Json::from),
        forms: forms.into(),
        values: values.and_then(|it| it.as_object().cloned()),
    });
    Sight {
        view,
        ask,
        commands: commands.iter().take(WRITTEN_CHOICES).map(|it| rules.written(it)).collect(),
        commands_left_out: commands.len().saturating_sub(WRITTEN_CHOICES),
    }
}

//! The budgets of a step and of a match.

use std::time::{Duration, Instant};

use mlua::{Error, HookTriggers, Lua, Result, VmState};
use rondel_engine::pacing::{self, Pace};

/// For one step: from one wait to the next, or one view, or one look at a question.
const INSTRUCTIONS: f64 = 5_000_000.0;
/// How many instructions run between two looks at the budgets. A look that falls inside a finaliser
/// is skipped, so this is a prime, with which a short loop cannot keep in step.
const STRIDE: u32 = 997;

/// What a match may hold on to.
const MEMORY: usize = 4 << 20;
/// What it may reach between two looks, garbage included.
const PEAK_MEMORY: usize = 4 * MEMORY;

/// What one step may hand to the host, roughly as JSON.
const OUTPUT: usize = 1 << 20;

/// A few instructions on long strings can take minutes, which only a clock notices.
const TIME: Duration = Duration::from_secs(2);
/// No stride counts for more, so a process that was paused fails no match.
const TIME_OF_A_STRIDE: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Meter {
    instructions: f64,
    output: usize,
    time: Duration,
    last_look: Option<Instant>,
    /// Where the file was when it was last seen to hold too much.
    hoarding: Option<String>,
}

fn with<T>(lua: &Lua, change: impl FnOnce(&mut Meter) -> T) -> T {
    change(&mut lua.app_data_mut().expect("every interpreter has a meter"))
}

/// Threads that are made later inherit the hook.
pub(crate) fn install(lua: &Lua) -> Result<()> {
    lua.set_app_data(Meter::default());
    lua.set_memory_limit(PEAK_MEMORY)?;
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(STRIDE), |lua, _| {
        let spent = spend(lua, STRIDE.into(), 0.0);
        // The time of a pause is not the step's own.
        if pacing::offer_pause() == Pace::Resume {
            with(lua, |meter| meter.last_look = Some(Instant::now()));
        }
        match spent {
            // Unlike a function's error, a hook's is given no traceback.
            Err(Error::RuntimeError(cause)) => {
                Err(Error::runtime(lua.traceback(Some(&cause), 0)?.to_string_lossy()))
            }
            spent => spent.map(|()| VmState::Continue),
        }
    })
}

/// Begins a step.
pub(crate) fn refill(lua: &Lua) {
    with(lua, |meter| *meter = Meter::default());
}

/// Pays for work, and makes sure that there is room for `bytes` more.
pub(crate) fn spend(lua: &Lua, instructions: f64, bytes: f64) -> Result<()> {
    let is_full = || lua.used_memory() as f64 + bytes.max(0.0) > MEMORY as f64;
    if is_full() {
        lua.gc_collect()?;
        if is_full() {
            return Err(Error::runtime(out_of_memory()));
        }
    }
    with(lua, |meter| {
        meter.instructions += instructions.max(0.0);
        let now = Instant::now();
        let since = meter.last_look.replace(now).map_or(Duration::ZERO, |last| now - last);
        meter.time += since.min(TIME_OF_A_STRIDE);
        let limit = if meter.instructions > INSTRUCTIONS {
            format!("{INSTRUCTIONS} instructions")
        } else if meter.time > TIME {
            format!("{} seconds", TIME.as_secs())
        } else {
            return Ok(());
        };
        Err(Error::runtime(format!("a step took more than {limit}: is there an endless loop?")))
    })
}

/// Runs `convert` with the bytes that this step may still hand over, which it counts down.
pub(crate) fn output<T>(lua: &Lua, convert: impl FnOnce(&mut usize) -> T) -> T {
    let mut room = OUTPUT - with(lua, |meter| meter.output);
    let converted = convert(&mut room);
    with(lua, |meter| meter.output = OUTPUT - room);
    converted
}

pub(crate) fn too_much_output() -> String {
    format!("one step's events, choices or view come to more than {} MiB", OUTPUT >> 20)
}

pub(crate) fn out_of_memory() -> String {
    let limit = MEMORY >> 20;
    format!(
        "the match needs more than {limit} MiB of memory: is there an endless loop or recursion?"
    )
}

/// Called after each round of the collector, since Lua's own error for memory has no traceback.
pub(crate) fn notice_memory(lua: &Lua) -> Result<()> {
    if lua.used_memory() > MEMORY / 4 {
        let place = lua.traceback(None, 0)?.to_string_lossy();
        with(lua, |meter| meter.hoarding = Some(place));
    }
    Ok(())
}

pub(crate) fn last_hoarding(lua: &Lua) -> String {
    with(lua, |meter| meter.hoarding.take()).unwrap_or_default()
}

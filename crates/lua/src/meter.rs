//! The budgets of a step and of a match. They count work, so a busy machine fails no match.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use mlua::{Error, HookTriggers, Lua, Result, Table, VmState};
use rondel_engine::pacing;

/// What a match may hold on to, in MiB, unless its game asks for more.
pub(crate) const USUAL_MIB: usize = 4;
pub(crate) const MOST_MIB: usize = 64;
const MIB_OF_A_RUN: usize = 1;
/// Room for the prelude, which is not the game's.
const OWN_BYTES: usize = 256 << 10;
/// How far past its limit a match may get between two looks, garbage included.
const GARBAGE_BYTES: usize = 8 << 20;

/// For one step: from one wait to the next, or one view, or one look at a question. Stored matches had
/// 5,000,000 with the library free, and paying for a call takes several times the instructions of making it.
const INSTRUCTIONS: f64 = 40_000_000.0;
/// For one decision of a bot in the file.
const INSTRUCTIONS_OF_A_BOT: f64 = 200_000_000.0;
/// How many instructions run between two looks at the budgets. A look that falls inside a finaliser
/// is skipped, so this is a prime, with which a short loop cannot keep in step.
const STRIDE: u32 = 997;

/// What one step may hand to the host, roughly as JSON.
const OUTPUT: usize = 1 << 20;

/// Library calls pay for their work, but an operator counts as one instruction even on a string of
/// megabytes. This much of the processor's own time stops a loop of those.
const CPU_TIME: Duration = Duration::from_secs(10);
/// That clock is dear to read, so it starts only when a step has lasted this long.
const QUICK_STEP: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    instructions: f64,
    mib: usize,
    /// It is no part of a match, so it can stop as soon as nobody wants it.
    may_be_cancelled: bool,
    /// It is for a whole run of an object's script, and nobody can raise it.
    is_of_a_run: bool,
}

impl Budget {
    /// For the top level of a file that has yet to say what it needs.
    pub(crate) const LOADING: Self = Self {
        instructions: INSTRUCTIONS,
        mib: MOST_MIB,
        may_be_cancelled: false,
        is_of_a_run: false,
    };

    pub(crate) fn of_a_match(mib: usize) -> Self {
        Self { mib, ..Self::LOADING }
    }

    pub(crate) fn of_a_run(instructions: u32) -> Self {
        Self {
            instructions: instructions.into(),
            mib: MIB_OF_A_RUN,
            is_of_a_run: true,
            ..Self::LOADING
        }
    }

    pub(crate) const OF_A_BOT: Self =
        Self { instructions: INSTRUCTIONS_OF_A_BOT, may_be_cancelled: true, ..Self::LOADING };

    fn lack_of_memory(self) -> String {
        match self.is_of_a_run {
            true => format!("the function needs more than {} MiB of memory", self.mib),
            false => out_of_memory(self.mib),
        }
    }
}

#[derive(Default)]
struct Step {
    budget: Budget,
    instructions: f64,
    output: usize,
    first_look: Option<Instant>,
    cpu_since: Option<Duration>,
    /// Where the file was when it was last seen to hold too much.
    hoarding: Option<String>,
}

thread_local! {
    /// A step runs on one thread, and no other begins there before it ends.
    static STEP: RefCell<Step> = RefCell::default();
}

fn with<T>(change: impl FnOnce(&mut Step) -> T) -> T {
    STEP.with_borrow_mut(change)
}

/// In the registry: what the prelude keeps only to save time.
const CACHE: &str = "cache";

/// Threads that are made later inherit the hook.
pub(crate) fn install(lua: &Lua, budget: Budget, cache: Table) -> Result<()> {
    lua.set_named_registry_value(CACHE, cache)?;
    lua.set_memory_limit(2 * (budget.mib << 20) + GARBAGE_BYTES)?;
    lua.set_global_hook(EVERY_STRIDE, |lua, _| pay_for_stride(lua))
}

pub(crate) const EVERY_STRIDE: HookTriggers = HookTriggers::new().every_nth_instruction(STRIDE);

pub(crate) fn pay_for_stride(lua: &Lua) -> Result<VmState> {
    if pacing::is_cancelled() && with(|step| step.budget.may_be_cancelled) {
        return Err(Error::runtime("the work was cancelled"));
    }
    match spend(lua, STRIDE.into(), 0.0) {
        // Unlike a function's error, a hook's is given no traceback.
        Err(Error::RuntimeError(cause)) => {
            Err(Error::runtime(lua.traceback(Some(&cause), 0)?.to_string_lossy()))
        }
        spent => spent.map(|()| VmState::Continue),
    }
}

/// Begins a step.
pub(crate) fn refill(budget: Budget) {
    refill_after(budget, 0.0);
}

/// Begins a step that shares its budget with earlier ones, which have [`spent`] so many instructions.
pub(crate) fn refill_after(budget: Budget, instructions: f64) {
    with(|step| *step = Step { budget, instructions, ..Step::default() });
}

pub(crate) fn spent() -> f64 {
    with(|step| step.instructions)
}

pub(crate) fn memory() -> usize {
    with(|step| step.budget.mib << 20)
}

/// Pays for work, and makes sure that there is room for `bytes` more.
pub(crate) fn spend(lua: &Lua, instructions: f64, bytes: f64) -> Result<()> {
    let is_full = || lua.used_memory() as f64 + bytes.max(0.0) > (memory() + OWN_BYTES) as f64;
    if is_full() {
        lua.named_registry_value::<Table>(CACHE)?.clear()?;
        lua.gc_collect()?;
        if is_full() {
            return Err(Error::runtime(with(|step| step.budget.lack_of_memory())));
        }
    }
    with(|step| {
        step.instructions += instructions.max(0.0);
        let limit = if step.instructions > step.budget.instructions {
            format!("{} instructions", step.budget.instructions)
        } else if step.has_run_too_long() {
            format!("{} seconds of the processor's time", CPU_TIME.as_secs())
        } else {
            return Ok(());
        };
        let what = if step.budget.is_of_a_run { "the function" } else { "a step" };
        Err(Error::runtime(format!("{what} took more than {limit}: is there an endless loop?")))
    })
}

impl Step {
    fn has_run_too_long(&mut self) -> bool {
        if self.first_look.get_or_insert_with(Instant::now).elapsed() < QUICK_STEP {
            return false;
        }
        let now = ThreadTime::now().as_duration();
        now.saturating_sub(*self.cpu_since.get_or_insert(now)) > CPU_TIME
    }
}

/// Runs `convert` with the bytes that this step may still hand over, which it counts down.
pub(crate) fn output<T>(convert: impl FnOnce(&mut usize) -> T) -> T {
    let mut room = OUTPUT - with(|step| step.output);
    let converted = convert(&mut room);
    with(|step| step.output = OUTPUT - room);
    converted
}

pub(crate) fn too_much_output() -> String {
    format!("one step's events, choices or view come to more than {} MiB", OUTPUT >> 20)
}

pub(crate) fn out_of_memory(mib: usize) -> String {
    let advice = if mib < MOST_MIB { " If not, raise the game's `memory`." } else { "" };
    format!(
        "the match needs more than {mib} MiB of memory: is there an endless loop or recursion?{advice}"
    )
}

/// Called after each round of the collector, since Lua's own error for memory has no traceback.
pub(crate) fn notice_memory(lua: &Lua) -> Result<()> {
    if lua.used_memory() > memory() / 4 {
        let place = lua.traceback(None, 0)?.to_string_lossy();
        with(|step| step.hoarding = Some(place));
    }
    Ok(())
}

/// The message and the traceback for Lua's own error.
pub(crate) fn lack_of_memory() -> (String, String) {
    with(|step| (step.budget.lack_of_memory(), step.hoarding.take().unwrap_or_default()))
}

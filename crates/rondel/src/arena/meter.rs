//! Progress on the standard error: a bar on a terminal, and a line now and then anywhere else.

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// The wait between lines is a tenth of the time so far, within these.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(super) struct Meter {
    bar: ProgressBar,
    began: Instant,
    next_line: Instant,
}

impl Meter {
    pub(super) fn new() -> Self {
        let style =
            ProgressStyle::with_template("{prefix}{wide_bar} {pos}/{len} games, {eta} left");
        let bar = ProgressBar::new(0).with_style(style.expect("the template is well formed"));
        let began = Instant::now();
        Self { bar, began, next_line: began + SHORTEST_WAIT }
    }

    /// Starts again from 0 of that many games.
    pub(super) fn begin(&self, stage: String, games: u32) {
        self.bar.set_prefix(stage);
        self.bar.set_length(games.into());
        self.bar.reset();
    }

    pub(super) fn count_game(&mut self) {
        self.bar.inc(1);
        let (bar, now) = (&self.bar, Instant::now());
        if now >= self.next_line && bar.is_hidden() {
            self.next_line = now + ((now - self.began) / 10).clamp(SHORTEST_WAIT, LONGEST_WAIT);
            let (stage, done, all) = (bar.prefix(), bar.position(), bar.length().unwrap_or(0));
            self.say(&format!("{stage}{done}/{all} games, {:#} left", HumanDuration(bar.eta())));
        }
    }

    /// A reader that has gone away is no reason to stop the games.
    pub(super) fn say(&self, line: &str) {
        let _ = self.bar.suspend(|| writeln!(std::io::stderr(), "{line}"));
    }

    pub(super) fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

//! The figures of a run, for people and as JSON.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::measurements::{Measurements, Times};
use super::{Arguments, Plan};

/// Beyond this share of its one core, the load's own speed is what is being measured.
const SATURATED_PERCENT: f64 = 90.0;

/// Each is absent if the server is not the run's own, or if the system does not say.
pub(super) struct Usage {
    pub server_cpu: Option<Duration>,
    pub own_cpu: Option<Duration>,
    pub server_peak_kib: Option<u64>,
    pub ready_in: Option<Duration>,
}

#[derive(Serialize)]
pub(super) struct Report {
    game: String,
    matches: u32,
    seats: u8,
    spectators: u32,
    sockets: usize,
    rate: Option<u32>,
    seconds: u32,
    commands: u64,
    commands_per_second: f64,
    frames_per_second: f64,
    bytes_per_frame: f64,
    finished_matches: u64,
    stale_commands: u64,
    overdue_commands: u64,
    bot_moves_per_second: f64,
    latency_ms: Percentiles,
    opening_ms: Percentiles,
    server_ready_ms: Option<f64>,
    server_cpu_us_per_command: Option<f64>,
    server_peak_mib: Option<f64>,
    load_cpu_percent: Option<f64>,
}

#[derive(Serialize)]
struct Percentiles {
    p50: f64,
    p90: f64,
    p99: f64,
    p999: f64,
    max: f64,
}

impl From<&Times> for Percentiles {
    fn from(times: &Times) -> Self {
        let at = |quantile| times.0.value_at_quantile(quantile) as f64 / 1000.0;
        Self { p50: at(0.5), p90: at(0.9), p99: at(0.99), p999: at(0.999), max: at(1.0) }
    }
}

impl Report {
    pub(super) fn new(
        arguments: &Arguments,
        plan: &Plan,
        measurements: &Measurements,
        usage: &Usage,
    ) -> Self {
        let seconds = f64::from(arguments.seconds);
        let server_cpu = usage.server_cpu.filter(|_| measurements.commands > 0);
        Self {
            game: plan.game.clone(),
            matches: plan.matches,
            seats: plan.seats,
            spectators: plan.spectators,
            sockets: plan.parties as usize * plan.viewers(),
            rate: arguments.rate,
            seconds: arguments.seconds,
            commands: measurements.commands,
            commands_per_second: measurements.commands as f64 / seconds,
            frames_per_second: measurements.frames as f64 / seconds,
            bytes_per_frame: measurements.bytes as f64 / measurements.frames.max(1) as f64,
            finished_matches: measurements.finished,
            stale_commands: measurements.stale,
            overdue_commands: measurements.overdue,
            bot_moves_per_second: measurements.bot_moves as f64 / seconds,
            latency_ms: match arguments.rate {
                Some(_) => (&measurements.latency).into(),
                None => (&measurements.latency.corrected()).into(),
            },
            opening_ms: (&measurements.opening).into(),
            server_ready_ms: usage.ready_in.map(|time| time.as_micros() as f64 / 1000.0),
            server_cpu_us_per_command: server_cpu
                .map(|time| time.as_micros() as f64 / measurements.commands as f64),
            server_peak_mib: usage.server_peak_kib.map(|kib| kib as f64 / 1024.0),
            load_cpu_percent: usage.own_cpu.map(|time| time.as_secs_f64() * 100.0 / seconds),
        }
    }
}

impl fmt::Display for Percentiles {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { p50, p90, p99, p999, max } = self;
        write!(out, "p50 {p50:.2}, p90 {p90:.2}, p99 {p99:.2}, p99.9 {p999:.2}, max {max:.2} ms")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, matches, seats, sockets, seconds, finished_matches, .. } = self;
        let pace = self.rate.map_or("closed loop".into(), |rate| format!("at {rate} commands/s"));
        writeln!(out, "{game}: {matches} matches of {seats} seats, {sockets} sockets, {pace}")?;
        let rate = self.commands_per_second;
        write!(out, "\ncommands  {rate:.0}/s for {seconds} s; {finished_matches} matches ended")?;
        let (frames, bytes) = (self.frames_per_second, self.bytes_per_frame);
        write!(out, "\nframes    {frames:.0}/s, of {bytes:.0} bytes")?;
        write!(out, "\nlatency   {}\nopening   {}", self.latency_ms, self.opening_ms)?;
        if self.bot_moves_per_second > 0.0 {
            write!(out, "\nbots      {:.1} moves/s", self.bot_moves_per_second)?;
        }
        if let Some(ready) = self.server_ready_ms {
            write!(out, "\nserver    ready in {ready:.0} ms")?;
        }
        if let Some((cpu, peak)) = self.server_cpu_us_per_command.zip(self.server_peak_mib) {
            write!(out, ", {cpu:.1} µs of CPU a command, {peak:.0} MiB at most")?;
        }
        if let stale @ 1.. = self.stale_commands {
            write!(
                out,
                "\n\n{stale} commands came after their asks had closed, and are left out."
            )?;
        }
        if let overdue @ 1.. = self.overdue_commands {
            write!(out, "\n\n{overdue} commands were never answered: the latency is worse still.")?;
        }
        if let Some(percent) = self.load_cpu_percent.filter(|it| *it > SATURATED_PERCENT) {
            write!(out, "\n\nThe load took {percent:.0}% of its core: the server may be faster.")?;
        }
        Ok(())
    }
}

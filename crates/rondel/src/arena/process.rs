//! An outside bot's process, which ends when its handle is dropped.

use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::Context;

pub(super) struct Process {
    child: Child,
}

impl Process {
    /// What the bot prints goes to the standard error, since the standard output is the result's.
    pub(super) fn start(
        name: &str,
        words: &[String],
        url: &str,
        token: &str,
        errors: &Path,
    ) -> anyhow::Result<Self> {
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).env("RONDEL_URL", url).env("RONDEL_TOKEN", token);
        command.env("RONDEL_ERRORS", errors);
        command.stdin(Stdio::null()).stdout(std::io::stderr());
        // In a group of its own, a bot behind a script or a launcher can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child =
            command.spawn().with_context(|| format!("cannot run {program} for `{name}`"))?;
        Ok(Self { child })
    }

    /// `None` while it runs.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// SIGTERM, and after a second's grace SIGKILL.
    #[cfg(unix)]
    fn end_group(&mut self) {
        use std::time::{Duration, Instant};

        use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

        let group = Pid::from_child(&self.child);
        let deadline = Instant::now() + Duration::from_secs(1);
        let _ = kill_process_group(group, Signal::TERM);
        while Instant::now() < deadline {
            // A child counts as a member of its group until it has been waited for.
            let _ = self.child.try_wait();
            if test_kill_process_group(group).is_err() {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let _ = kill_process_group(group, Signal::KILL);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        self.end_group();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

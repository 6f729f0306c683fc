//! `rondel arena` and `rondel replay --open`, as an author runs them.

mod inside;
#[cfg(unix)]
mod open;
#[cfg(unix)]
mod outside;
mod report;
mod tournament;

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A working folder, with a folder for temporary files in it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        std::fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        files.sort();
        files
    }

    fn records(&self, folder: &str) -> Vec<Value> {
        let read = |path| serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        self.files(folder).into_iter().map(read).collect()
    }

    /// `line` is split as a shell would.
    fn rondel(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rondel"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.0);
        command.env("TMPDIR", self.path("tmp")).env("BROWSER", "none");
        command
    }

    fn output(&self, line: &str) -> String {
        let output = self.rondel(line).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The arena's JSON, without its times.
    fn result(&self, line: &str) -> Value {
        let mut result: Value = self.output(&format!("arena {line} --json")).parse().unwrap();
        let mut take = |field| result.as_object_mut().unwrap().remove(field).unwrap();
        assert!(take("seconds").is_f64());
        assert!(take("ms_per_move").as_array().unwrap().iter().all(Value::is_f64));
        result
    }

    /// The arena's JSON, from a run that ends with status 1 for that cause.
    #[cfg(unix)]
    fn result_despite(&self, line: &str, cause: &str) -> Value {
        result_despite(&self.rondel(&format!("arena {line} --json")).output().unwrap(), cause)
    }

    fn assert_fails(&self, line: &str, cause: &str) {
        assert_failed(&self.rondel(line).output().unwrap(), cause);
    }
}

#[cfg(unix)]
fn result_despite(output: &Output, cause: &str) -> Value {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains(cause), "{cause:?}: {output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// That field of each of the list's objects.
fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn assert_failed(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert!(said.contains(cause), "{cause:?} is not in {said:?}");
}

#[cfg(unix)]
mod unix {
    use std::path::Path;
    use std::process::{Child, Output};
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    pub(crate) fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(Instant::now() < deadline, "it never happened");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for a file to have a whole line.
    pub(crate) fn line_in(path: &Path) -> String {
        eventually(|| Some(std::fs::read_to_string(path).ok()?.strip_suffix('\n')?.to_owned()))
    }

    /// Gets a Ctrl-C at the latest when it is dropped.
    pub(crate) struct Running(pub Option<Child>);

    impl Running {
        pub(crate) fn interrupt(&mut self) -> Option<Output> {
            let child = self.0.take()?;
            kill_process(Pid::from_child(&child), Signal::INT).ok()?;
            child.wait_with_output().ok()
        }
    }

    impl Drop for Running {
        fn drop(&mut self) {
            self.interrupt();
        }
    }
}

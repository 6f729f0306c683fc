//! Replaying a record in a second process, where addresses and the seeds of hashes are different.

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, bail, ensure};
use rondel_engine::{Library, Record, RecordError};

use crate::frames;

/// Verifies the record, fingerprints included, and returns every viewer's frame at every entry.
pub(super) fn replay(record: &Record, games: &Library) -> Result<Vec<String>, RecordError> {
    let mut lines = Vec::new();
    record
        .replay(record.rules(games)?, |game| frames::of(game, record).map(|it| lines.extend(it)))?;
    Ok(lines)
}

/// What the second process does.
pub(super) fn testify(games: &Library) -> anyhow::Result<()> {
    let record = Record::parse(&std::io::read_to_string(std::io::stdin())?)?;
    Ok(std::io::stdout().write_all(replay(&record, games)?.join("\n").as_bytes())?)
}

/// The inner error says how the two processes differ, and the outer why they were not compared.
pub(super) fn compare(record: &Record, games: &Library) -> anyhow::Result<anyhow::Result<()>> {
    let mut input = tempfile::tempfile().context("cannot make a temporary file")?;
    input.write_all(&serde_json::to_vec(record)?)?;
    input.rewind()?;
    let output = std::env::current_exe()
        .and_then(|program| Command::new(program).args(["game", "witness"]).stdin(input).output())
        .context("cannot start a second process")?;
    let [theirs, cause] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let agree = || {
        let cause = cause.trim_start_matches("rondel: ").trim_end();
        ensure!(output.status.success(), "it ends with {}: {cause}", output.status);
        expect_same(&replay(record, games)?.join("\n"), &theirs)
    };
    Ok(agree().context("the match replays differently in a second process"))
}

fn expect_same(ours: &str, theirs: &str) -> anyhow::Result<()> {
    let Some((here, there)) = ours.lines().zip(theirs.lines()).find(|(a, b)| a != b) else {
        ensure!(ours == theirs, "it has another number of frames");
        return Ok(());
    };
    let same = here.chars().zip(there.chars()).take_while(|(a, b)| a == b).count();
    let near = |line: &str| String::from_iter(line.chars().skip(same.saturating_sub(60)).take(120));
    let whose = here.split(':').next().unwrap_or_default();
    bail!("{whose}\n   first: {}\n  second: {}", near(here), near(there))
}

#[cfg(test)]
mod tests {
    use super::expect_same;

    #[test]
    fn the_first_frame_that_differs_is_named() {
        let ours = "entry 0 for seat 0: [1]\nentry 1 for seat 0: [2]\nentry 2 for seat 0: [2]";
        expect_same(ours, ours).unwrap();
        let told = expect_same(ours, &ours.replace("[2]", "[3]")).unwrap_err().to_string();
        assert!(told.starts_with("entry 1 for seat 0\n") && told.ends_with("[3]"), "{told}");
        assert!(expect_same(ours, ours.lines().next().unwrap()).is_err());
    }
}

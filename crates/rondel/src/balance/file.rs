//! The file that `rondel arena --report` writes.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::Report;

pub(crate) struct ReportFile(PathBuf);

impl ReportFile {
    /// Makes sure that the file can be written, and leaves it as it is.
    pub(crate) fn check(path: &Path) -> anyhow::Result<Self> {
        let (file, linked) = (Self(path.to_owned()), fs::canonicalize(path).ok());
        let is_lua = |it: &Path| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("lua"));
        ensure!(
            !is_lua(path) && !linked.as_deref().is_some_and(is_lua),
            "{} is a Lua file, and --report writes HTML; try --report balance.html",
            path.display()
        );
        let is_new = fs::symlink_metadata(path).is_err();
        OpenOptions::new().append(true).create(true).open(path).with_context(|| file.refusal())?;
        if is_new {
            fs::remove_file(path).with_context(|| file.refusal())?;
        }
        Ok(file)
    }

    pub(crate) fn write_quietly(&self, report: &Report) -> anyhow::Result<()> {
        fs::write(&self.0, report.html()).with_context(|| self.refusal())
    }

    pub(crate) fn write(&self, report: &Report) -> anyhow::Result<()> {
        self.write_quietly(report)?;
        eprintln!("The report is in {}", self.0.display());
        Ok(())
    }

    fn refusal(&self) -> String {
        format!("cannot write the report to {}", self.0.display())
    }
}

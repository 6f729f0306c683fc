//! Builds the browser client into `OUT_DIR`, from where the binary embeds it. It writes nowhere else.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// What is in `web/` but is no input of the build.
const NOT_INPUTS: &[&str] = &["node_modules", "dist", "tests"];

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot build Rondel's browser client: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> io::Result<()> {
    let folder =
        |name| PathBuf::from(env::var_os(name).expect("cargo sets this for build scripts"));
    let (source, out) = (folder("CARGO_MANIFEST_DIR").join("web"), folder("OUT_DIR"));
    let copy = out.join("web");
    fs::create_dir_all(&copy)?;
    for stale in fs::read_dir(&copy)? {
        let stale = stale?;
        match stale.file_type()?.is_dir() {
            true if stale.file_name() == "node_modules" => {}
            true => fs::remove_dir_all(stale.path())?,
            false => fs::remove_file(stale.path())?,
        }
    }
    for input in fs::read_dir(&source)? {
        let input = input?;
        if !NOT_INPUTS.iter().any(|name| input.file_name() == *name) {
            println!("cargo::rerun-if-changed={}", input.path().display());
            copy_tree(&input.path(), &copy.join(input.file_name()))?;
        }
    }

    let (lock, installed) = (fs::read(copy.join("package-lock.json"))?, out.join("installed.json"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&out, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(&out, &["run", "build"])
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        copy_tree(&entry.path(), &to.join(entry.file_name()))
    })
}

fn npm(out: &Path, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(out.join("web"))
        .env("npm_config_cache", out.join("npm-cache"))
        .env("npm_config_update_notifier", "false")
        .output()
        .map_err(|error| {
            let advice = "install Node.js 20.19 or later, which includes npm, from nodejs.org";
            io::Error::other(format!("npm did not run ({error}); {advice}"))
        })?;
    if output.status.success() {
        return Ok(());
    }
    let said = [output.stdout, output.stderr].concat();
    let (command, said) = (arguments.join(" "), String::from_utf8_lossy(&said));
    Err(io::Error::other(format!("`npm {command}` failed:\n{said}")))
}

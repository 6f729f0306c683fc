//! Builds the browser client and the studio's page into `OUT_DIR`, from where the binary embeds them.
//! It writes nowhere else.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// What is in `web/` but is no input of the build.
const NOT_INPUTS: &[&str] = &["node_modules", "dist", "dist-studio", "tests"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const ADVICE: &str = "install Node.js 22.12 or later, or 20.19, with npm, from nodejs.org";

fn main() -> ExitCode {
    let folder =
        |name| PathBuf::from(env::var_os(name).expect("cargo sets this for build scripts"));
    let (package, out) = (folder("CARGO_MANIFEST_DIR"), folder("OUT_DIR"));
    if let Err(error) = build_client(&package.join("web"), &out) {
        eprintln!("cannot build Rondel's browser client: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn build_client(source: &Path, out: &Path) -> io::Result<()> {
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
    for input in fs::read_dir(source)? {
        let input = input?;
        if !NOT_INPUTS.iter().any(|name| input.file_name() == *name) {
            println!("cargo::rerun-if-changed={}", input.path().display());
            copy_tree(&input.path(), &copy.join(input.file_name()))?;
        }
    }

    // Under another Node, npm installs other packages, and passes over some without a word.
    let wanted =
        [node_version(out)?.into_bytes(), fs::read(copy.join("package-lock.json"))?].concat();
    let marker = out.join("installed");
    let needs_install = !fs::read(&marker).is_ok_and(|installed| installed == wanted);
    // Only a build that succeeds shows that the install is whole.
    fs::write(&marker, "")?;
    if needs_install {
        run(out, NPM, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
    }
    run(out, NPM, &["run", "build"])?;
    fs::write(marker, &wanted)
}

/// Refuses a version that Vite does not run on.
fn node_version(out: &Path) -> io::Result<String> {
    let version = run(out, "node", &["--version"])?.trim().to_owned();
    let mut numbers = version.trim_start_matches('v').split('.').map(|it| it.parse::<u32>().ok());
    match (numbers.next().flatten(), numbers.next().flatten()) {
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _) => Ok(version),
        _ => Err(io::Error::other(format!("this is Node.js {version}; {ADVICE}"))),
    }
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy_tree(&from.join(&name), &to.join(&name))
    })
}

/// Returns what the program printed.
fn run(out: &Path, program: &str, arguments: &[&str]) -> io::Result<String> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(out.join("web"))
        .env("npm_config_cache", out.join("npm-cache"))
        .env("npm_config_update_notifier", "false")
        .output()
        .map_err(|error| io::Error::other(format!("{program} did not run ({error}); {ADVICE}")))?;
    let [printed, warned] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    if output.status.success() {
        return Ok(printed.into_owned());
    }
    Err(io::Error::other(format!("`{program} {}` failed:\n{printed}{warned}", arguments.join(" "))))
}

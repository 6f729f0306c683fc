//! Copies the shelf into `OUT_DIR`, from where the crate embeds it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let shelf = |name| PathBuf::from(env::var_os(name).expect("cargo sets this")).join("shelf");
    let (source, copy) = (shelf("CARGO_MANIFEST_DIR"), shelf("OUT_DIR"));
    println!("cargo::rerun-if-changed={}", source.display());
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    copy_tree(&source, &copy)
}

/// Tests are left out, and so is what a server passes over in a game's folder.
fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let text = name.to_string_lossy();
        if !text.starts_with(['.', '~', '#']) && !text.ends_with(".test.lua") {
            copy_tree(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}

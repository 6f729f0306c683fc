//! The file that makes a bot the same player each time that it runs.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use crate::Error;

/// One for each server and name. The Python library uses the same files.
pub(crate) struct TokenFile {
    folder: PathBuf,
    path: PathBuf,
}

impl TokenFile {
    pub(crate) fn new(folder: Option<&Path>, url: &str, name: &str) -> Result<Self, Error> {
        let folder = folder.map(Path::to_owned).or_else(usual_folder).ok_or(Error::NoHome)?;
        let digest = Sha256::digest(format!("{url}\n{name}"));
        Ok(Self { path: folder.join(format!("{}.token", hex::encode(&digest[..16]))), folder })
    }

    /// `None` if there is no file, or if what it holds could not be a token.
    pub(crate) fn read(&self) -> Result<Option<String>, Error> {
        match fs::read(&self.path) {
            Ok(bytes) => Ok(as_token(&String::from_utf8_lossy(&bytes))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(source) => Err(Error::TokenFile { path: self.path.clone(), source }),
        }
    }

    /// The file is whole, and its owner's alone, from the moment that it appears.
    pub(crate) fn write(&self, token: &str) -> Result<(), Error> {
        let write = || -> io::Result<()> {
            fs::create_dir_all(&self.folder)?;
            let mut draft = NamedTempFile::new_in(&self.folder)?;
            draft.write_all(token.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
            Ok(())
        };
        write().map_err(|source| Error::TokenFile { path: self.path.clone(), source })
    }
}

pub(crate) fn as_token(text: &str) -> Option<String> {
    let token = text.trim();
    (!token.is_empty() && token.chars().all(|it| it.is_ascii_graphic())).then(|| token.to_owned())
}

/// An empty variable counts as unset.
pub(crate) fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn usual_folder() -> Option<PathBuf> {
    let at_home = || Some(env::home_dir()?.join(".local").join("state"));
    Some(variable("XDG_STATE_HOME").map(PathBuf::from).or_else(at_home)?.join("rondel"))
}

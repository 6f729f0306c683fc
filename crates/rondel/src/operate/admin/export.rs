//! `rondel admin export`.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use rondel_server::admin::Admin;
use uuid::Uuid;

use super::Result;
use crate::operate::output::{counted, say};

pub(super) async fn run(admin: &Admin, id: Uuid, file: Option<&Path>) -> Result {
    // Looked at first, since the match may end while its record is being read.
    let status = admin.find(id).await?.progress.status;
    let record = admin.record(id).await?;
    let text = serde_json::to_string(&record)? + "\n";
    if let Some(file) = file {
        let name = file.display();
        write_new(file, &text).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => format!("{name} already exists, and is left as it is"),
            _ => format!("cannot write {name}: {error}"),
        })?;
        let entries = counted(record.entries.len() as u64, "entry", "entries");
        say(format!("Wrote match {id} to {name}, with {entries}."));
    } else if let Err(error) = io::stdout().write_all(text.as_bytes())
        && error.kind() != ErrorKind::BrokenPipe
    {
        return Err(format!("cannot write the record: {error}").into());
    }
    if !status.has_ended() {
        eprintln!(
            "This match may yet go on. Its record has its seed and every secret, so keep it from \
             its players."
        );
    }
    Ok(())
}

/// The file has its name only once it is whole, and only its owner can read it.
fn write_new(file: &Path, text: &str) -> io::Result<()> {
    let file = std::path::absolute(file)?;
    let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    draft.write_all(text.as_bytes())?;
    draft.persist_noclobber(&file).map(drop).map_err(|refusal| refusal.error)
}

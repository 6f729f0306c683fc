//! Accounts' names, which must be told apart at a glance.

use rondel_protocol::{Code, Error};
use rondel_store::{DELETED_NAME, Player, StoreError};
use unicode_normalization::UnicodeNormalization;

use crate::errors::{Result, store_failed};
use crate::host::Host;
use crate::host::players::check_name;

/// A name's letters and digits, without case, accents or width. No two accounts have the same.
/// Keys are stored, so a change here needs a migration.
pub(crate) fn name_key(name: &str) -> String {
    // These two count as letters, but show nothing.
    let is_filler = |c: &char| matches!(c, '\u{115f}' | '\u{1160}');
    // Upper case first, since some letters have two lower cases.
    let folded = name.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    folded.filter(|c| c.is_alphanumeric() && !is_filler(c)).collect()
}

/// The name as it is shown, and its key.
pub(in crate::host) fn check_account_name(name: &str) -> Result<(String, String)> {
    let name = check_name(name)?.split_whitespace().collect::<Vec<_>>().join(" ");
    let key = name_key(&name);
    if key.is_empty() {
        let message = "name: an account's name needs a letter or a digit";
        return Err(Code::BadRequest.because(message).keyed("name_plain"));
    }
    if key == name_key(DELETED_NAME) {
        return Err(name_taken());
    }
    Ok((name, key))
}

pub(in crate::host) fn name_taken() -> Error {
    Code::NameTaken.because("an account has that name, or one too like it").keyed("name_taken")
}

impl Host {
    pub(in crate::host) async fn rename_account(
        &self,
        player: Player,
        name: &str,
    ) -> Result<Player> {
        let (name, key) = check_account_name(name)?;
        let player = Player { name, ..player };
        let news = self.news_of_name(player.id).await?;
        self.store.rename_account(&player, &key).await.map_err(|error| match error {
            StoreError::Conflict => name_taken(),
            error => store_failed(error),
        })?;
        news.into_iter().for_each(|news| self.spread(news));
        Ok(player)
    }
}

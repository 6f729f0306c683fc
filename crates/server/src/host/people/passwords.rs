//! Hashing passwords: argon2id with its recommended costs, away from the I/O threads.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rondel_protocol::{Code, Error, Password};
use rondel_store::{PATIENCE, Player};
use unicode_normalization::UnicodeNormalization;

use super::check_persons_account;
use crate::errors::{Result, check_range, store_failed};
use crate::host::{Host, run_aside};
use crate::limits::PASSWORD_CHARS;

pub(in crate::host) fn check_length(password: &Password) -> Result<()> {
    let (min, max) = PASSWORD_CHARS.into_inner();
    check_range("password: the length", password.0.chars().count(), PASSWORD_CHARS)
        .map_err(|error| error.keyed("password_length").with("min", min).with("max", max))
}

/// Keyboards differ in how they spell an accented letter.
fn bytes(password: &Password) -> Vec<u8> {
    password.0.nfkc().collect::<String>().into_bytes()
}

pub(in crate::host) fn hash(password: &Password) -> String {
    let hashed = Argon2::default().hash_password(&bytes(password));
    hashed.expect("the costs are valid, and the operating system supplies a salt").to_string()
}

pub(super) fn wrong_password() -> Error {
    Code::Forbidden.because("that is not this account's password").keyed("wrong_password")
}

impl Host {
    pub(super) async fn hash_new(&self, password: Password) -> Result<String> {
        check_length(&password)?;
        self.with_hasher(move || hash(&password)).await
    }

    /// Returns the stored hash if the password fits it. It takes as long when there is none.
    pub(super) async fn verify(
        &self,
        password: Password,
        stored: Option<String>,
    ) -> Result<Option<String>> {
        self.with_hasher(move || {
            let Some(parsed) = stored.as_deref().and_then(|it| PasswordHash::new(it).ok()) else {
                std::hint::black_box(hash(&password));
                return None;
            };
            Argon2::default().verify_password(&bytes(&password), &parsed).ok().and(stored)
        })
        .await
    }

    /// Asks a player who is signed in for their password, and returns its hash.
    pub(super) async fn confirm(&self, player: &Player, password: Password) -> Result<String> {
        check_persons_account(player)?;
        let account = self.store.account(player.id).await.map_err(store_failed)?;
        self.verify(password, account.and_then(|it| it.password)).await?.ok_or_else(wrong_password)
    }

    async fn with_hasher<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = tokio::time::timeout(PATIENCE, self.hashers.clone().acquire_owned()).await;
        let busy = || Code::Unavailable.because("too many passwords wait to be checked; try again");
        run_aside(turn.ok().and_then(Result::ok).ok_or_else(busy)?, work).await
    }
}

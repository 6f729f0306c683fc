//! Hashing passwords: argon2id with its recommended costs, away from the I/O threads.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rondel_protocol::{Code, Error, Password};
use rondel_store::Player;
use unicode_normalization::UnicodeNormalization;

use super::check_persons_account;
use crate::context::Context;
use crate::errors::{Result, check_range, store_failed};
use crate::limits::{Address, PASSWORD_CHARS, Who};
use crate::pool::Payer;

pub(crate) fn check_length(password: &Password) -> Result<()> {
    let (min, max) = PASSWORD_CHARS.into_inner();
    check_range("password: the length", password.0.chars().count(), PASSWORD_CHARS)
        .map_err(|error| error.keyed("password_length").with("min", min).with("max", max))
}

/// Keyboards differ in how they spell an accented letter.
fn bytes(password: &Password) -> Vec<u8> {
    password.0.nfkc().collect::<String>().into_bytes()
}

pub(crate) fn hash(password: &Password) -> String {
    let hashed = Argon2::default().hash_password(&bytes(password));
    hashed.expect("the costs are valid, and the operating system supplies a salt").to_string()
}

pub(super) fn wrong_password() -> Error {
    Code::Forbidden.because("that is not this account's password").keyed("wrong_password")
}

/// Hashes for one address, whose share of the pool it uses.
pub(super) struct Passwords<'a> {
    pub context: &'a Context,
    pub from: Address,
}

impl Passwords<'_> {
    pub(super) async fn hash_new(&self, password: Password) -> Result<String> {
        check_length(&password)?;
        self.on_pool(move || hash(&password)).await
    }

    /// Returns the stored hash if the password fits it. It takes as long when there is none.
    pub(super) async fn verify(
        &self,
        password: Password,
        stored: Option<String>,
    ) -> Result<Option<String>> {
        self.on_pool(move || {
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
        let account = self.context.store.account(player.id).await.map_err(store_failed)?;
        self.verify(password, account.and_then(|it| it.password)).await?.ok_or_else(wrong_password)
    }

    async fn on_pool<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.context.pools.passwords.run(Payer::Visitor(Who::Address(self.from)), work).await
    }
}

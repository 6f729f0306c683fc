//! Making and hashing secrets.

use rondel_store::Digest;
use sha2::{Digest as _, Sha256};

pub(crate) fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system supplies entropy");
    bytes
}

pub(crate) fn sha256(bytes: impl AsRef<[u8]>) -> Digest {
    Sha256::digest(bytes).into()
}

pub(crate) fn new_token() -> String {
    hex::encode(entropy())
}

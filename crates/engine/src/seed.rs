//! The secret from which all of a match's luck comes.

use std::fmt;

use sha2::{Digest, Sha256};

/// 32 bytes that decide every die and shuffle of a match.
///
/// It cannot be serialised or printed, so it reaches nobody except through [`Seed::reveal`].
///
/// ```
/// let seed = rondel_engine::Seed::from_number(1);
/// assert!(serde_json::to_string(&seed.commitment()).is_ok());
/// ```
///
/// ```compile_fail,E0277
/// let seed = rondel_engine::Seed::from_number(1);
/// assert!(serde_json::to_string(&seed).is_ok());
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    /// For a real match these bytes come from the operating system.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// A repeatable seed for tests and simulations.
    pub fn from_number(number: u64) -> Self {
        Self([0; 32]).derive("number", number)
    }

    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        let mut bytes = [0; 32];
        hex::decode_to_slice(text, &mut bytes).ok().map(|()| Self(bytes))
    }

    /// A seed for another purpose, from which this one cannot be worked out.
    #[must_use]
    pub fn derive(&self, purpose: &str, number: u64) -> Self {
        let hash = Sha256::new().chain_update(self.0).chain_update(number.to_le_bytes());
        Self(hash.chain_update(purpose).finalize().into())
    }

    /// The SHA-256 of the seed, in hex. A match publishes this when it is created.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The secret itself.
    pub const fn reveal(&self) -> [u8; 32] {
        self.0
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

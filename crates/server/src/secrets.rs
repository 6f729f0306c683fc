//! Making and hashing secrets.

pub(crate) use rondel_referee::sha256;

pub(crate) fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system supplies entropy");
    bytes
}

pub(crate) fn new_token() -> String {
    hex::encode(entropy())
}

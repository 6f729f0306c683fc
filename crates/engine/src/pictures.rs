//! A game's pictures, which are kept as `data:` URLs.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

/// By the ending of a file's name.
const MEDIA_TYPES: [(&str, &str); 6] = [
    ("gif", "image/gif"),
    ("jpeg", "image/jpeg"),
    ("jpg", "image/jpeg"),
    ("png", "image/png"),
    ("svg", "image/svg+xml"),
    ("webp", "image/webp"),
];

/// Nothing unless the name is a picture's.
pub fn media_type(name: &str) -> Option<&'static str> {
    let (_, ending) = name.rsplit_once('.')?;
    MEDIA_TYPES.iter().find(|(known, _)| known.eq_ignore_ascii_case(ending)).map(|(_, it)| *it)
}

/// Nothing if the file is empty, or its name is not a picture's.
pub fn to_url(name: &str, bytes: &[u8]) -> Option<String> {
    let media_type = media_type(name).filter(|_| !bytes.is_empty())?;
    Some(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// The bytes that [`to_url`] was given.
pub fn from_url(url: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(url.split_once(";base64,")?.1).ok()
}

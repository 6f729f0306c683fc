//! A message as a push service takes it: encrypted for one browser (RFC 8291), and signed with the
//! server's own key (VAPID, RFC 8292).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::error::Unspecified;
use ring::hkdf::{HKDF_SHA256, Salt};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use rondel_store::{Destination, Millis};
use serde_json::json;
use url::Url;

use super::outgoing::Post;
use super::words::Message;
use crate::secrets::{entropy, sha256};

const PUBLIC_KEY_BYTES: usize = 65;
const AUTH_BYTES: usize = 16;
const RECORD_BYTES: u32 = 4096;
const SIGNATURE_SECONDS: i64 = 12 * 60 * 60;
/// Services want somebody to name, and a server without HTTPS has no address to give.
const NO_CONTACT: &str = "mailto:nobody@example.org";

pub(super) struct Signer(EcdsaKeyPair);

impl Signer {
    /// A new private key, as it is stored.
    pub(super) fn generate() -> Vec<u8> {
        let key = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new());
        key.expect("the operating system supplies entropy").as_ref().to_vec()
    }

    pub(super) fn read(pkcs8: &[u8]) -> Option<Self> {
        EcdsaKeyPair::from_pkcs8(&ES256, pkcs8, &SystemRandom::new()).ok().map(Self)
    }

    pub(super) fn public_key(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    /// `site` is the address of the server's front page.
    pub(super) fn post(
        &self,
        to: &Destination,
        message: &Message,
        site: Option<&str>,
        now: Millis,
    ) -> Result<Post, Unspecified> {
        let Message { title, body, path, subject, life, .. } = message;
        let text = json!({"title": title, "body": body, "path": path, "lang": to.language});
        let audience = Url::parse(&to.address).map_err(|_| Unspecified)?.origin();
        let claims = json!({
            "aud": audience.ascii_serialization(),
            "exp": now / 1000 + SIGNATURE_SECONDS,
            "sub": site.filter(|it| it.starts_with("https:")).unwrap_or(NO_CONTACT),
        });
        let header = BASE64.encode(r#"{"typ":"JWT","alg":"ES256"}"#);
        let signed = format!("{header}.{}", BASE64.encode(claims.to_string()));
        let signature = BASE64.encode(self.0.sign(&SystemRandom::new(), signed.as_bytes())?);
        // A later message replaces an undelivered one on its topic. The service may not learn a
        // match's id, which lets its holder watch.
        let topic = sha256([to.id.into_bytes(), subject.into_bytes()].concat());
        let headers = vec![
            ("authorization", format!("vapid t={signed}.{signature}, k={}", self.public_key())),
            ("content-encoding", "aes128gcm".to_owned()),
            ("content-type", "application/octet-stream".to_owned()),
            ("topic", BASE64.encode(&topic[..24])),
            ("ttl", life.as_secs().to_string()),
            ("urgency", "high".to_owned()),
        ];
        let keys = to.keys.as_deref().ok_or(Unspecified)?;
        Ok(Post { headers, body: encrypt(keys, text.to_string().into_bytes())? })
    }
}

/// A browser's two keys as they are stored, end to end, if a message can be encrypted with them.
pub(super) fn read_keys(p256dh: &str, auth: &str) -> Option<Vec<u8>> {
    let decode = |text: &str| {
        BASE64.decode(text.trim_end_matches('=').replace('+', "-").replace('/', "_")).ok()
    };
    let (public, auth) = (decode(p256dh)?, decode(auth)?);
    let keys = [&public[..], &auth[..]].concat();
    let fits = public.len() == PUBLIC_KEY_BYTES && auth.len() == AUTH_BYTES;
    (fits && encrypt(&keys, Vec::new()).is_ok()).then_some(keys)
}

/// The first `N` of the 32 bytes that HKDF gives.
fn derive<const N: usize>(salt: &[u8], secret: &[u8], info: &[&[u8]]) -> [u8; N] {
    let (key, mut bytes) = (Salt::new(HKDF_SHA256, salt).extract(secret), [0; 32]);
    key.expand(info, HKDF_SHA256).and_then(|it| it.fill(&mut bytes)).expect("it is one block");
    std::array::from_fn(|place| bytes[place])
}

fn encrypt(keys: &[u8], mut text: Vec<u8>) -> Result<Vec<u8>, Unspecified> {
    let (theirs, auth) = keys.split_at_checked(PUBLIC_KEY_BYTES).ok_or(Unspecified)?;
    let private = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new())?;
    let ours = private.compute_public_key()?;
    let info: [&[u8]; 3] = [b"WebPush: info\0", theirs, ours.as_ref()];
    let peer = UnparsedPublicKey::new(&ECDH_P256, theirs);
    let secret: [u8; 32] = agree_ephemeral(private, &peer, |shared| derive(auth, shared, &info))?;

    let salt = &entropy()[..16];
    let key: [u8; 16] = derive(salt, &secret, &[b"Content-Encoding: aes128gcm\0"]);
    let nonce =
        Nonce::assume_unique_for_key(derive(salt, &secret, &[b"Content-Encoding: nonce\0"]));
    // This marks the last record, which is the only one.
    text.push(2);
    let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key)?);
    key.seal_in_place_append_tag(nonce, Aad::empty(), &mut text)?;
    let (size, length) = (RECORD_BYTES.to_be_bytes(), [PUBLIC_KEY_BYTES as u8]);
    Ok([salt, &size[..], &length[..], ours.as_ref(), &text[..]].concat())
}

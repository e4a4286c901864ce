//! The secret of a session or a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::model::Hash;

/// It has neither `Debug` nor `Display`, so it cannot reach a log. Only its hash is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    pub(super) fn fresh() -> Self {
        Self(URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()))
    }

    pub(super) fn hash(&self) -> Hash {
        Hash::of(&self.0)
    }

    /// The address that signs a browser in. Browsers send a fragment to no server.
    pub fn link(&self, page: &str) -> String {
        format!("{}/#link={}", page.trim_end_matches('/'), self.0)
    }
}

impl From<&str> for Token {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

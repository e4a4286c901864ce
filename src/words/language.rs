//! The built-in lists.

use serde::{Deserialize, Serialize};

use super::Folding;

/// A language with a built-in word list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `fr`
    #[serde(rename = "fr")]
    French,
    /// `es`
    #[serde(rename = "es")]
    Spanish,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 3] = [Self::English, Self::French, Self::Spanish];

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::Spanish => "es",
        }
    }

    /// The language with this code, in any case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// How the list spells accented letters.
    pub fn folding(self) -> Folding {
        match self {
            Self::English | Self::French => Folding::Accents,
            Self::Spanish => Folding::AccentsExceptEnye,
        }
    }
}

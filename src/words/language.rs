//! The built-in lists.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::{Deserialize, Serialize};

use super::set::WordSet;
use super::{Edits, Folding, Graph, MAX_LETTERS, WordList};

/// A built-in list and its graphs, each made on first use.
struct BuiltIn {
    list: OnceCell<WordList>,
    /// By word length. The empty graph at 0 also stands for every impossible length.
    graphs: [OnceCell<Arc<Graph>>; MAX_LETTERS + 1],
}

static BUILT_IN: [BuiltIn; Language::ALL.len()] = [const {
    BuiltIn { list: OnceCell::new(), graphs: [const { OnceCell::new() }; MAX_LETTERS + 1] }
}; _];

/// The accepted, common and blocked words of one folder of `wordlists/`.
macro_rules! embed {
    ($code:literal) => {
        [
            include_str!(concat!("../../wordlists/", $code, "/accepted.txt")),
            include_str!(concat!("../../wordlists/", $code, "/common.txt")),
            include_str!(concat!("../../wordlists/", $code, "/blocked.txt")),
        ]
    };
}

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
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// How the list spells accented letters.
    pub fn folding(self) -> Folding {
        match self {
            Self::English | Self::French => Folding::Accents,
            Self::Spanish => Folding::AccentsExceptEnye,
        }
    }

    /// The built-in list.
    pub fn list(self) -> &'static WordList {
        BUILT_IN[self as usize].list.get_or_init(|| {
            let [accepted, common, blocked] =
                self.files().map(|text| WordSet::new(text.split_ascii_whitespace()));
            WordList { folding: self.folding(), accepted, common: Some(common), blocked }
        })
    }

    /// The shared graph of the list's words of one length, without the blocked ones.
    pub fn graph(self, length: usize) -> Arc<Graph> {
        let length = if length <= MAX_LETTERS { length } else { 0 };
        let graph = BUILT_IN[self as usize].graphs[length].get_or_init(|| {
            let graph = self.list().graph(length, &Edits::default());
            Arc::new(graph.expect("the built-in lists are far below the limit on edges"))
        });
        Arc::clone(graph)
    }

    fn files(self) -> [&'static str; 3] {
        match self {
            Self::English => embed!("en"),
            Self::French => embed!("fr"),
            Self::Spanish => embed!("es"),
        }
    }
}

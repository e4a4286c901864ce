//! Questions about words and ladders, outside any round.

mod definitions;
pub mod lookup;
pub mod solve;

pub use definitions::Definition;

use super::lists::SharedGraph;
use super::{App, Result};
use crate::words::Word;

const NEAR_SPELLINGS: usize = 3;

/// An end that is not in the list, with near spellings that are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnlistedEnd {
    pub word: Word,
    pub near: Vec<Word>,
}

impl App {
    pub(super) async fn unlisted_ends(
        &self,
        graph: &SharedGraph,
        ends: [&Word; 2],
    ) -> Result<Vec<UnlistedEnd>> {
        let is_unlisted = |end: &&Word| end.length() == graph.length() && !graph.contains(end);
        let unlisted: Vec<Word> = ends.into_iter().filter(is_unlisted).cloned().collect();
        if unlisted.is_empty() {
            return Ok(Vec::new());
        }
        let (server, graph) = (graph.server(), graph.clone());
        let with_near =
            move |word| UnlistedEnd { near: graph.near_spellings(&word, NEAR_SPELLINGS), word };
        self.heavy(server, || unlisted.into_iter().map(with_near).collect()).await
    }
}

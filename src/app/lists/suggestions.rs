//! Words that members ask for, and moderators' answers.

use super::MAX_SUGGESTIONS;
use super::edit::Edit;
use crate::app::{App, Refusal, Result, Visit};
use crate::words::Word;

/// What became of a suggestion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suggested {
    Queued,
    /// It is in the list now, though a round that began earlier refused it.
    AlreadyPlayable,
}

impl App {
    pub async fn suggest(&self, visit: &Visit, word: &Word) -> Result<Suggested> {
        let server = visit.server()?;
        let words = self.vocabulary(Some(server)).await?;
        let word = words.unblocked(word.as_str())?;
        if words.accepts(&word) {
            return Ok(Suggested::AlreadyPlayable);
        }
        let mut tx = self.store.write().await?;
        tx.lock_server(server.id).await?;
        let waiting = tx.suggestions_of(server.id, visit.player).await?;
        if waiting.len() >= MAX_SUGGESTIONS && !waiting.contains(&word) {
            return Err(Refusal::TooManySuggestions.into());
        }
        tx.add_suggestion(server.id, visit.player, &word, visit.now).await?;
        tx.commit().await?;
        Ok(Suggested::Queued)
    }

    /// The most wanted words with their votes, and how many words wait in all.
    pub async fn suggestions(
        &self,
        visit: &Visit,
        limit: usize,
    ) -> Result<(Vec<(Word, usize)>, usize)> {
        let server = visit.server()?.id;
        let mut db = self.store.read().await?;
        Ok((db.suggestions(server, limit).await?, db.suggested_words(server).await?.len()))
    }

    /// Accepts or declines a word. `false` means that another moderator answered it first.
    pub async fn answer_suggestion(
        &self,
        visit: &Visit,
        word: &Word,
        accept: bool,
    ) -> Result<bool> {
        let server = visit.server()?.id;
        if !self.store.read().await?.suggested_words(server).await?.contains(word) {
            return Ok(false);
        }
        if accept {
            self.edit_words(visit, Edit::Allow, word.as_str()).await?;
        } else {
            let mut tx = self.store.write().await?;
            tx.drop_suggestion(server, word).await?;
            tx.commit().await?;
        }
        Ok(true)
    }
}

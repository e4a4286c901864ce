//! Words that members ask for, and moderators' answers.

use super::MAX_SUGGESTIONS;
use super::edit::Edit;
use crate::app::{App, Caller, Moderator, Refusal, Result};
use crate::store::Tx;
use crate::words::Word;

/// What became of a suggestion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suggested {
    Queued,
    /// It is in the list now, though a round that began earlier refused it.
    AlreadyPlayable,
}

impl App {
    pub async fn suggest(&self, caller: &Caller, word: &Word) -> Result<Suggested> {
        let server = caller.server()?;
        let words = self.vocabulary(Some(server)).await?;
        let word = words.unblocked(word.as_str())?;
        if words.accepts(&word) {
            return Ok(Suggested::AlreadyPlayable);
        }
        let (server, player, now) = (server.id, caller.player, caller.now);
        let queue = async move |tx: &mut Tx| {
            tx.lock_server(server).await?;
            let waiting = tx.suggestions_of(server, player).await?;
            if waiting.len() >= MAX_SUGGESTIONS && !waiting.contains(&word) {
                return Err(Refusal::TooManySuggestions.into());
            }
            tx.add_suggestion(server, player, &word, now).await?;
            Ok(Suggested::Queued)
        };
        self.store.write(queue).await
    }

    /// The most wanted words with their votes, and how many words wait in all.
    pub async fn suggestions(
        &self,
        moderator: Moderator<'_>,
        limit: usize,
    ) -> Result<(Vec<(Word, usize)>, usize)> {
        let server = moderator.server.id;
        let mut db = self.store.read();
        Ok((db.suggestions(server, limit).await?, db.suggested_words(server).await?.len()))
    }

    /// Accepts or declines a word. `false` means that another moderator answered it first.
    pub async fn answer_suggestion(
        &self,
        moderator: Moderator<'_>,
        word: &Word,
        accept: bool,
    ) -> Result<bool> {
        let server = moderator.server.id;
        if !self.store.read().suggested_words(server).await?.contains(word) {
            return Ok(false);
        }
        if accept {
            self.edit_words(moderator, Edit::Allow, word.as_str()).await?;
        } else {
            let word = word.clone();
            self.store.write(async move |tx| tx.drop_suggestion(server, &word).await).await?;
        }
        Ok(true)
    }
}

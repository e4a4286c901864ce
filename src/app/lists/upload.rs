//! Uploads: a file is kept as a draft and previewed, and changes nothing until it is confirmed.

use std::sync::Arc;

use jiff::SignedDuration;

use super::change::{Changed, NewList, Plan};
pub use super::choices::{Choices, Mode};
use super::edit::{Edit, list_name};
use super::{MAX_EDGES, MAX_WORDS, Vocabulary};
use crate::app::{App, Error, Refusal, Result, Visit, offload};
use crate::game::Shape;
use crate::store::{Deed, Draft, DraftId, Hash, Recipe, Upload};
use crate::words::reader::{self, ReadOptions, Reading};
use crate::words::{Folding, Language, Word, WordList};

/// How long a preview waits for Confirm.
pub const DRAFT_LIFE: SignedDuration = SignedDuration::from_hours(24);
/// A list of its own needs a month of different dailies.
const MIN_PAIRS: usize = 30;

impl App {
    /// Keeps a file as a draft. Without a `name`, it takes the file's.
    pub async fn save_draft(
        &self,
        visit: &Visit,
        name: Option<&str>,
        file_name: &str,
        file: Vec<u8>,
    ) -> Result<DraftId> {
        let usable = |name: &String| !name.is_empty() && Language::from_code(name).is_none();
        let stem = list_name(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        let name = match name {
            Some(name) => Some(list_name(name)).filter(usable).ok_or(Refusal::ReservedName)?,
            None if usable(&stem) => stem,
            None => list_name(&format!("{stem} upload")),
        };
        let draft = Draft {
            id: DraftId::fresh(),
            server: visit.server()?.id,
            player: visit.player,
            name,
            file,
            made_at: visit.now,
        };
        let mut tx = self.store.write().await?;
        tx.save_draft(&draft).await?;
        tx.commit().await?;
        Ok(draft.id)
    }

    pub async fn confirm_upload(
        &self,
        visit: &Visit,
        id: DraftId,
        choices: Choices,
    ) -> Result<Changed> {
        let _turn = self.library.imports.acquire().await.map_err(Error::fault)?;
        self.change_words(visit, |before| async move {
            let (plan, ..) = self.plan_upload(visit, id, choices, before).await?;
            let words = self.foresee(visit.server()?.id, &plan).await?;
            if self.makes_puzzles(&words, choices.mode).await? {
                Ok(plan)
            } else {
                Err(Refusal::Unplayable.into())
            }
        })
        .await
    }

    pub async fn discard_draft(&self, visit: &Visit, id: DraftId) -> Result<()> {
        let mut tx = self.store.write().await?;
        if !tx.delete_draft(visit.server()?.id, id).await? {
            return Err(Refusal::DraftGone.into());
        }
        Ok(tx.commit().await?)
    }

    pub(super) async fn plan_upload(
        &self,
        visit: &Visit,
        id: DraftId,
        choices: Choices,
        before: Vocabulary,
    ) -> Result<(Plan, String, Arc<Reading>)> {
        let draft = self.store.read().await?.draft(visit.server()?.id, id).await?;
        let draft = draft
            .filter(|draft| visit.now < draft.made_at + DRAFT_LIFE)
            .ok_or(Refusal::DraftGone)?;
        offload(move || {
            let Choices { mode, column, header } = choices;
            // Words that join the list in use must be spelt as it spells them.
            let folding = if mode == Mode::Replace { Folding::Keep } else { before.folding() };
            let options = ReadOptions {
                folding,
                column,
                header,
                max_words: Some(MAX_WORDS),
                ..ReadOptions::default()
            };
            let reading = reader::read(&draft.file, &options)
                .map_err(|error| Refusal::Unreadable { error, draft: id, choices })?;
            let plan = plan(&before, mode, &draft.name, &reading.words)?;
            Ok((Plan { draft: Some(id), ..plan }, draft.name, Arc::new(reading)))
        })
        .await?
    }

    pub(super) async fn makes_puzzles(&self, words: &Vocabulary, mode: Mode) -> Result<bool> {
        let mut lacking = match mode {
            Mode::Replace => MIN_PAIRS,
            Mode::Theme => 1,
            Mode::Extend | Mode::Block => 0,
        };
        for shape in Shape::default().nearest() {
            if lacking > 0 {
                lacking = lacking.saturating_sub(self.supply(words, shape, lacking).await?);
            }
        }
        Ok(lacking == 0)
    }
}

fn plan(before: &Vocabulary, mode: Mode, name: &str, words: &[Word]) -> Result<Plan> {
    let (name, count, language) = (name.to_owned(), words.len(), before.recipe.language);
    let uploaded = words.iter().cloned();
    let (list, deed) = match mode {
        Mode::Block => return Edit::Block.plan(before, uploaded.collect()),
        Mode::Replace => (
            filtered(WordList::from_words(uploaded, Folding::Keep), words, language),
            Deed::Upload { name: name.clone(), count },
        ),
        Mode::Extend => {
            let list = filtered(before.list().extended(uploaded), words, language);
            let count = list.word_count() - before.list().word_count();
            (list, Deed::Extend { name: name.clone(), count })
        }
        Mode::Theme => (
            WordList::from_words(uploaded, before.folding()),
            Deed::Theme { name: name.clone(), count },
        ),
    };
    if list.word_count() > MAX_WORDS {
        return Err(Refusal::TooManyWords.into());
    }
    if list.edge_count() > MAX_EDGES {
        return Err(Refusal::TooManyEdges.into());
    }
    let body = list.to_text();
    let hash = Hash::of(&body);
    let mut recipe = Recipe::clone(&before.recipe);
    recipe.remove(&name);
    let is_theme = mode == Mode::Theme;
    recipe.uploads.insert(
        name.clone(),
        Upload { content: hash.clone(), words: list.word_count(), is_theme, language },
    );
    if mode == Mode::Replace {
        recipe.theme = None;
    }
    *if is_theme { &mut recipe.theme } else { &mut recipe.list } = Some(name);
    Ok(Plan {
        upload: Some(NewList { hash, list: Arc::new(list), body }),
        ..Plan::new(recipe, deed)
    })
}

/// Puts a list under a language's filter, which catches new `words` with or without their accents.
fn filtered(list: WordList, words: &[Word], language: Language) -> WordList {
    let filter = language.list();
    let accented =
        words.iter().filter(|word| filter.is_blocked(&word.folded(filter.folding()))).cloned();
    list.with_blocked(filter.blocked().chain(accented))
}

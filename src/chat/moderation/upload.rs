//! `/wordlist upload`: the download, the preview and its buttons.

use super::{audit, lists};
use crate::app::lists::preview::Preview;
use crate::app::lists::upload::{Choices, Mode};
use crate::app::lists::{MAX_FILE_BYTES, Vocabulary};
use crate::chat::action::{Action, DraftStep};
use crate::chat::context::{Context, HandlerError, Outcome};
use crate::chat::markup::{escape, list, shorten};
use crate::chat::options::{Options, required};
use crate::chat::{Button, Card, DownloadError, Reply, phrases};
use crate::model::DraftId;
use crate::text::{Locale, say};
use crate::words::Assumed;
use crate::words::reader::{SkipReason, Skipped};

/// The characters that a theme's idle words may take.
const IDLE_ROOM: usize = 250;
/// And the words that show whether the encoding was right.
const ACCENTED_ROOM: usize = 80;

pub async fn begin(cx: &Context<'_>, options: Options<'_>) -> Outcome {
    let file = required(options.file())?;
    let encoding = options.text("encoding").map(|name| {
        let unknown =
            |_| HandlerError::Declined(say!(cx.locale, "bad-encoding", text = escape(name)));
        name.parse().map_err(unknown)
    });
    let encoding = encoding.transpose()?;
    let bytes = if file.size > MAX_FILE_BYTES {
        Err(DownloadError::TooLarge)
    } else {
        cx.chat.platform().download(file, MAX_FILE_BYTES).await
    };
    let bytes = bytes.map_err(|error| {
        HandlerError::Declined(match error {
            DownloadError::TooLarge => {
                say!(cx.locale, "download-too-large", limit = MAX_FILE_BYTES >> 20)
            }
            DownloadError::TooSlow => say!(cx.locale, "download-too-slow"),
            DownloadError::Gone => say!(cx.locale, "download-gone"),
            DownloadError::Failed(cause) => {
                tracing::warn!(cause, "a download failed");
                say!(cx.locale, "download-failed")
            }
        })
    })?;
    let draft = cx.app.save_draft(cx.moderator()?, options.text("name"), &file.name, bytes).await?;
    let choices = Choices {
        mode: options.choice("mode").unwrap_or_default(),
        encoding,
        ..Choices::default()
    };
    preview(cx, draft, choices).await.map(Reply::Private)
}

pub async fn preview(cx: &Context<'_>, draft: DraftId, choices: Choices) -> Outcome<Card> {
    let preview = cx.app.preview(cx.moderator()?, draft, choices).await?;
    let [decide, adjust] = buttons(&preview, cx.locale);
    Ok(Card::new(lines(&preview, cx.locale)).row(decide).row(adjust))
}

pub async fn confirm(cx: &Context<'_>, draft: DraftId, choices: Choices) -> Outcome {
    Ok(Reply::Update(audit::card(
        &cx.app.confirm_upload(cx.moderator()?, draft, choices).await?,
        cx.locale,
    )))
}

pub async fn cancel(cx: &Context<'_>, draft: DraftId) -> Outcome {
    cx.app.discard_draft(cx.moderator()?, draft).await?;
    Ok(Reply::Update(Card::new([say!(cx.locale, "upload-cancelled")])))
}

fn lines(preview: &Preview, locale: Locale) -> Vec<String> {
    let Preview { name, choices, reading, samples, words, .. } = preview;
    let effect = match (choices.mode, preview.playable) {
        (Mode::Replace, true) => "preview-replace",
        (Mode::Replace, false) => "preview-too-sparse",
        (Mode::Theme, true) => "preview-theme",
        (Mode::Theme, false) => "preview-no-theme",
        (Mode::Extend, true) => "preview-extend",
        (Mode::Extend, false) => "preview-nothing-new",
        (Mode::Block, _) => "preview-block",
    };
    let mut lines = vec![
        format!("### {}", say!(locale, "preview-title", name = escape(name))),
        say!(locale, effect),
    ];
    lines.extend(
        (preview.overwrites && preview.playable)
            .then(|| format!("⚠️ {}", say!(locale, "preview-overwrites"))),
    );
    lines.extend(preview.assumed.as_ref().map(|assumed| encoding(assumed, words, locale)));
    lines.extend((!samples.is_empty()).then(|| say!(locale, "preview-samples")));
    lines.extend(samples.iter().map(|puzzle| {
        let (start, goal) = (words.show(&puzzle.start), words.show(&puzzle.goal));
        format!("- {start} → {goal} · {}", phrases::par(puzzle.par, locale))
    }));
    lines.push(say!(
        locale,
        "preview-kept",
        count = reading.words.len(),
        duplicates = reading.duplicates
    ));
    lines.push(lists::lengths(&preview.by_length, locale));
    lines.extend(preview.new.map(|count| say!(locale, "preview-new", count = count)));
    lines.extend(
        (preview.blocked > 0).then(|| say!(locale, "preview-blocked", count = preview.blocked)),
    );
    lines.extend((!preview.idle.is_empty()).then(|| {
        let named = shorten(&list(&preview.idle), IDLE_ROOM);
        say!(locale, "preview-idle", count = preview.idle.len(), words = named)
    }));
    lines.extend(reading.table.map(|table| {
        say!(locale, "preview-column", column = table.column + 1, columns = table.columns)
    }));
    lines.extend(
        reading
            .header
            .as_ref()
            .map(|header| say!(locale, "preview-header", header = escape(header))),
    );
    lines.extend(reading.skipped.iter().map(|skipped| self::skipped(skipped, locale)));
    if choices.mode == Mode::Replace && preview.playable {
        lines.extend(lists::filter_note(&words.recipe, locale));
    }
    lines.push(format!(
        "-# {}",
        say!(
            locale,
            if choices.mode == Mode::Replace {
                "preview-accents-kept"
            } else {
                "preview-accents-as-list"
            }
        )
    ));
    lines
}

fn encoding(assumed: &Assumed, words: &Vocabulary, locale: Locale) -> String {
    let shown = |text: &String| match words.word(text) {
        Ok(word) if words.blocks(&word) => words.show(&word).to_string(),
        _ => escape(text),
    };
    let examples = shorten(&list(assumed.accented.iter().map(shown)), ACCENTED_ROOM);
    let encoding = assumed.encoding.to_string();
    format!("⚠️ {}", say!(locale, "preview-encoding", encoding = encoding, examples = examples))
}

fn skipped(skipped: &Skipped, locale: Locale) -> String {
    let why = match skipped.reason {
        SkipReason::Digit => "skip-digit",
        SkipReason::Hyphen => "skip-hyphen",
        SkipReason::Apostrophe => "skip-apostrophe",
        SkipReason::Phrase => "skip-phrase",
        SkipReason::TooLong => "skip-too-long",
        SkipReason::Symbol => "skip-symbol",
    };
    let examples = list(skipped.examples.iter().map(|example| escape(example)));
    say!(
        locale,
        "preview-skipped",
        count = skipped.count,
        why = say!(locale, why),
        examples = examples
    )
}

/// A row that decides, and a row that changes how the file is read.
fn buttons(preview: &Preview, locale: Locale) -> [Vec<Button>; 2] {
    let Preview { draft, choices, reading, .. } = preview;
    let button = |step, choices, label| Button::new(Action::Draft(*draft, step, choices), label);
    let mut decide = Vec::new();
    if preview.playable {
        decide.push(button(DraftStep::Confirm, *choices, say!(locale, "button-confirm")).primary());
    } else if choices.mode != Mode::Theme {
        decide.push(
            button(
                DraftStep::Preview,
                Choices { mode: Mode::Theme, ..*choices },
                say!(locale, "button-theme"),
            )
            .primary(),
        );
    }
    decide.push(button(DraftStep::Cancel, *choices, say!(locale, "button-cancel")));

    let dropped = reading.header.is_some();
    let label = say!(locale, if dropped { "button-keep-header" } else { "button-drop-header" });
    let mut adjust =
        vec![button(DraftStep::Preview, Choices { header: Some(!dropped), ..*choices }, label)];
    if let Some(table) = reading.table {
        let others = (0..table.columns)
            .cycle()
            .skip(table.column + 1)
            .take(table.columns.min(5).saturating_sub(1));
        adjust.extend(others.map(|column| column_button(*draft, *choices, column, locale)));
    }
    [decide, adjust]
}

pub fn column_button(draft: DraftId, choices: Choices, column: usize, locale: Locale) -> Button {
    let action =
        Action::Draft(draft, DraftStep::Preview, Choices { column: Some(column), ..choices });
    Button::new(action, say!(locale, "button-column", column = column + 1))
}

//! Forms, out and back.

use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateInputText, InputTextStyle};

use super::payload::Component;
use crate::chat::Form;

// serenity drops the field that tells whether a form comes from a server the bot has joined, so
// the text box's id carries that fact there and back.
const JOINED: &str = "joined";
const VISITING: &str = "visiting";
/// The type of component that shows text, which serenity lacks.
const TEXT_DISPLAY: u8 = 10;

pub fn modal(form: Form, joined: bool) -> Value {
    let id = if joined { JOINED } else { VISITING };
    let mut input = CreateInputText::new(InputTextStyle::Paragraph, form.label, id)
        .placeholder(form.placeholder)
        .max_length(form.max_length);
    if let Some(text) = form.text.filter(|text| !text.is_empty()) {
        input = input.value(text);
    }
    let preface = json!({ "type": TEXT_DISPLAY, "content": form.preface });
    let components = json!([preface, CreateActionRow::InputText(input)]);
    json!({ "custom_id": form.id, "title": form.title, "components": components })
}

/// What the member typed, and whether the bot has joined the server that they typed it in.
/// The text box is in an action row or a label.
pub fn filled(components: Vec<Component>) -> Option<(String, bool)> {
    let mut inner = components
        .into_iter()
        .flat_map(|outer| outer.components.into_iter().chain(outer.component.map(|boxed| *boxed)));
    inner.find_map(|input| Some((input.value.unwrap_or_default(), input.custom_id? == JOINED)))
}

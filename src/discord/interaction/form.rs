//! Forms, out and back.

use serenity::all::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateModal, InputTextStyle,
    ModalInteractionData,
};

use crate::chat::Form;

// serenity drops the field that tells whether a form comes from a server the bot has joined, so
// the text box's id carries that fact there and back.
const JOINED: &str = "joined";
const VISITING: &str = "visiting";

pub fn modal(form: Form, joined: bool) -> CreateModal {
    let id = if joined { JOINED } else { VISITING };
    let mut input = CreateInputText::new(InputTextStyle::Paragraph, form.label, id)
        .placeholder(form.placeholder)
        .max_length(form.max_length);
    if let Some(text) = form.text.filter(|text| !text.is_empty()) {
        input = input.value(text);
    }
    CreateModal::new(form.id, form.title).components(vec![CreateActionRow::InputText(input)])
}

/// What the member typed, and whether the bot has joined the server that they typed it in.
pub fn filled(data: &ModalInteractionData) -> (String, bool) {
    let mut components = data.components.iter().flat_map(|row| &row.components);
    match components.next() {
        Some(ActionRowComponent::InputText(input)) => {
            (input.value.clone().unwrap_or_default(), input.custom_id == JOINED)
        }
        _ => (String::new(), false),
    }
}

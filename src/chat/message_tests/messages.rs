//! What a catalog defines.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// Messages by id. Terms are here too, with their leading `-`.
pub struct Messages(pub BTreeMap<String, Message>);

#[derive(Default)]
pub struct Message {
    variables: BTreeSet<String>,
    /// The messages and terms that it includes.
    pub references: BTreeSet<String>,
    /// Its text, with `{}` for each value, and the key of the variant that each piece is in.
    pub texts: Vec<(Option<String>, String)>,
}

impl Messages {
    pub fn parse(source: &str) -> Result<Self, String> {
        let resource =
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                _ => continue,
            };
            let mut message = Message::default();
            message.read(&pattern.ok_or_else(|| format!("{id} is empty"))?, None);
            if messages.insert(id.clone(), message).is_some() {
                return Err(format!("{id} is defined twice"));
            }
        }
        Ok(Self(messages))
    }

    /// Every variable that formatting a message can ask for.
    pub fn variables(&self, id: &str) -> BTreeSet<String> {
        let message = self.0.get(id).unwrap_or_else(|| panic!("no message {id}"));
        let included = message.references.iter().flat_map(|id| self.variables(id));
        message.variables.iter().cloned().chain(included).collect()
    }
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>, variant: Option<&str>) {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => {
                    text += "{}";
                    self.expression(expression);
                }
            }
        }
        self.texts.push((variant.map(str::to_owned), text));
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    self.read(&variant.value, Some(key));
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

//! `/help`: one page for players, and one for moderators.

use super::action::Action;
use super::catalog::{Access, offered};
use super::{Button, Card, Request};
use crate::text::say;

pub fn card(request: &Request, has_page: bool, moderators: bool) -> Card {
    let (locale, in_server) = (request.sender.locale, request.place.server.is_some());
    let commands = offered(has_page).filter(|command| match command.access {
        Access::Anywhere => !moderators,
        Access::Members => !moderators && in_server,
        Access::Moderators => moderators,
    });
    let commands =
        commands.map(|command| format!("`/{}` {}", command.path(), command.description(locale)));
    let other_page = |label| Button::new(Action::Help { moderators: !moderators }, label);
    if moderators {
        return Card::new([say!(locale, "help-moderators")].into_iter().chain(commands))
            .row([other_page(say!(locale, "button-rules"))]);
    }
    let practice = Button::new(Action::Practice(None), say!(locale, "button-practice"));
    let buttons = if in_server {
        vec![
            Button::new(Action::Daily, say!(locale, "button-daily")).primary(),
            practice,
            other_page(say!(locale, "button-moderators")),
        ]
    } else {
        vec![practice.primary()]
    };
    Card::new(
        [say!(locale, "help-rules")]
            .into_iter()
            .chain(commands)
            .chain([say!(locale, "help-credits")]),
    )
    .row(buttons)
}

//! Commands, buttons and the cards that answer them, for any front end.

mod card;
pub mod catalog;
mod locale;
pub mod pictures;
mod platform;
mod request;

pub use card::{Button, Card, Deferral, File, Form, Reply, Style, Suggestion};
pub use locale::Locale;
pub use platform::{
    CALL_TIMEOUT, DownloadError, Permission, Permissions, Platform, Sighting, Undelivered,
};
pub use request::{Attachment, Caller, Input, Place, Request, Value};

//! Who is at the keyboard, in a server of one channel and one role.

use unicode_normalization::UnicodeNormalization;

use crate::chat::{Input, Place, Request, Sender};
use crate::model::{ChannelId, Permissions, PlayerId, RoleId, ServerId};
use crate::text::Locale;

pub const SERVER: ServerId = ServerId(1);
pub const CHANNEL: ChannelId = ChannelId(2);
pub const CHANNEL_NAME: &str = "#general";
pub const ROLE: RoleId = RoleId(3);
pub const ROLE_NAME: &str = "@players";

/// The most characters in a name, as in Discord.
pub const MAX_NAME: usize = 32;

/// A player, with every permission.
#[derive(Debug, Clone)]
pub struct Seat {
    pub id: PlayerId,
    pub name: String,
    pub locale: Locale,
}

impl Seat {
    /// Who plays until `/as` says otherwise.
    pub fn first(locale: Locale) -> Self {
        Self::new("player".to_owned(), locale)
    }

    /// The player of this name in any case, unless it is empty or too long.
    pub fn named(name: &str, locale: Locale) -> Option<Self> {
        let name = name.trim().trim_start_matches('@');
        let name: String = name.nfc().filter(|letter| !letter.is_control()).collect();
        let fits = (1..=MAX_NAME).contains(&name.chars().count());
        fits.then(|| Self::new(name, locale))
    }

    fn new(name: String, locale: Locale) -> Self {
        let id = PlayerId(stable_id(&name.to_lowercase()));
        Self { id, name, locale }
    }

    pub fn request(&self, input: Input) -> Request {
        Request {
            sender: Sender {
                id: self.id,
                name: self.name.clone(),
                locale: self.locale,
                permissions: Permissions::all(),
            },
            place: Place {
                server: Some(SERVER),
                server_locale: Some(self.locale),
                channel: CHANNEL,
                thread_of: None,
                is_dm: false,
                bot_permissions: Permissions::all(),
            },
            input,
        }
    }
}

/// A positive id that is the same in every run.
pub fn stable_id(text: &str) -> i64 {
    let mut bytes = [0; 8];
    let mut hasher = blake3::Hasher::new();
    hasher.update(text.as_bytes()).finalize_xof().fill(&mut bytes);
    i64::from_le_bytes(bytes) & i64::MAX
}

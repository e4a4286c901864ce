//! Button and form ids. Each starts with a version, so that old messages keep working, and none
//! holds an answer.

use std::fmt;
use std::str::FromStr;

use crate::app::lists::upload::Choices;
use crate::app::standings::LeaderboardKind;
use crate::game::{Period, Shape};
use crate::model::{DraftId, PlayerId, RoundId};
use crate::words::Word;

/// What a button asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Opens a board, in the way that the server has chosen.
    Play(RoundId),
    /// Opens the chat board of a round, or of today's daily.
    Chat(Option<RoundId>),
    /// Asks for a link to the browser board.
    Link(RoundId),
    Launch(Option<RoundId>),
    /// On a board at one revision.
    Board(RoundId, u32, Press),
    Review(RoundId),
    Share(RoundId),
    End(RoundId),
    Again(RoundId),
    Daily,
    Practice(Option<Shape>),
    Ways(Ways),
    Ranks(Ranks),
    Suggest(Word),
    /// Accepts or declines a suggestion.
    Answer(bool, Word),
    Draft(DraftId, DraftStep, Choices),
    /// Confirms a member's wish to be erased.
    Erase(PlayerId),
    Keep,
    Help {
        moderators: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Press {
    /// Opens the form, which then carries the same id.
    Add,
    Undo,
    Restart,
    Hint,
    #[strum(serialize = "ask")]
    ConfirmGiveUp,
    Quit,
    Back,
    Retry,
    Reveal,
}

/// A page of all the shortest ladders.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ways {
    /// Who may turn a public page in place; others get a private copy. A private page has none.
    pub owner: Option<PlayerId>,
    pub page: u16,
    pub common: bool,
    pub from: Word,
    pub to: Word,
}

/// A page of a leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ranks {
    /// Who may turn a public page in place; others get a private copy. A private page has none.
    pub owner: Option<PlayerId>,
    pub game: LeaderboardKind,
    pub period: Period,
    pub page: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum DraftStep {
    Preview,
    Confirm,
    Cancel,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("1:")?;
        match self {
            Self::Play(round) => write!(f, "play:{round}"),
            Self::Chat(round) => write!(f, "chat:{}", or_blank(*round)),
            Self::Link(round) => write!(f, "link:{round}"),
            Self::Launch(round) => write!(f, "launch:{}", or_blank(*round)),
            Self::Board(round, revision, press) => write!(f, "board:{round}:{revision}:{press}"),
            Self::Review(round) => write!(f, "review:{round}"),
            Self::Share(round) => write!(f, "share:{round}"),
            Self::End(round) => write!(f, "end:{round}"),
            Self::Again(round) => write!(f, "again:{round}"),
            Self::Daily => write!(f, "daily"),
            Self::Practice(None) => write!(f, "practice"),
            Self::Practice(Some(Shape { length, difficulty })) => {
                write!(f, "practice:{length}:{}", name(difficulty))
            }
            // Terse, so that two words of 32 letters fit in Discord's 100 characters.
            Self::Ways(Ways { owner, page, common, from, to }) => {
                write!(
                    f,
                    "w:{}:{page}:{}:{}:{}",
                    or_blank(*owner),
                    u8::from(*common),
                    from.as_str(),
                    to.as_str()
                )
            }
            Self::Ranks(Ranks { owner, game, period, page }) => {
                write!(f, "ranks:{}:{}:{}:{page}", or_blank(*owner), name(game), name(period))
            }
            Self::Suggest(word) => write!(f, "suggest:{}", word.as_str()),
            Self::Answer(accept, word) => write!(f, "answer:{accept}:{}", word.as_str()),
            Self::Draft(id, step, Choices { mode, column, header, encoding }) => {
                write!(
                    f,
                    "draft:{id}:{step}:{}:{}:{}",
                    name(mode),
                    or_blank(*column),
                    or_blank(*header)
                )?;
                encoding.map_or(Ok(()), |encoding| write!(f, ":{encoding}"))
            }
            Self::Erase(asker) => write!(f, "erase:{asker}"),
            Self::Keep => write!(f, "keep"),
            Self::Help { moderators } => write!(f, "help:{moderators}"),
        }
    }
}

impl Action {
    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.strip_prefix("1:")?.split(':').collect();
        Some(match *parts.as_slice() {
            ["play", round] => Self::Play(read(round)?),
            ["chat", round] => Self::Chat(read(round)),
            ["link", round] => Self::Link(read(round)?),
            ["launch", round] => Self::Launch(read(round)),
            ["board", round, revision, press] => {
                Self::Board(read(round)?, read(revision)?, read(press)?)
            }
            ["review", round] => Self::Review(read(round)?),
            ["share", round] => Self::Share(read(round)?),
            ["end", round] => Self::End(read(round)?),
            ["again", round] => Self::Again(read(round)?),
            ["daily"] => Self::Daily,
            ["practice"] => Self::Practice(None),
            ["practice", length, difficulty] => {
                Self::Practice(Some(Shape { length: read(length)?, difficulty: read(difficulty)? }))
            }
            ["w", owner, page, common @ ("0" | "1"), from, to] => Self::Ways(Ways {
                owner: read(owner),
                page: read(page)?,
                common: common == "1",
                from: read(from)?,
                to: read(to)?,
            }),
            ["ranks", owner, game, period, page] => Self::Ranks(Ranks {
                owner: read(owner),
                game: read(game)?,
                period: read(period)?,
                page: read(page)?,
            }),
            ["suggest", word] => Self::Suggest(read(word)?),
            ["answer", accept, word] => Self::Answer(read(accept)?, read(word)?),
            ["draft", id, step, mode, column, header, ref encoding @ ..] => Self::Draft(
                read(id)?,
                read(step)?,
                Choices {
                    mode: read(mode)?,
                    column: read(column),
                    header: read(header),
                    encoding: match encoding {
                        [] => None,
                        [name] => Some(read(name)?),
                        _ => return None,
                    },
                },
            ),
            ["erase", asker] => Self::Erase(read(asker)?),
            ["keep"] => Self::Keep,
            ["help", moderators] => Self::Help { moderators: read(moderators)? },
            _ => return None,
        })
    }
}

fn read<T: FromStr>(part: &str) -> Option<T> {
    part.parse().ok()
}

fn name(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Messages out in servers hold these, so each must parse for ever.
    const IDS: &[&str] = &[
        "1:play:7",
        "1:chat:7",
        "1:chat:",
        "1:link:7",
        "1:launch:7",
        "1:launch:",
        "1:board:7:3:add",
        "1:board:7:3:undo",
        "1:board:7:3:restart",
        "1:board:7:3:hint",
        "1:board:7:3:ask",
        "1:board:7:3:quit",
        "1:board:7:3:back",
        "1:board:7:3:retry",
        "1:board:7:3:reveal",
        "1:review:7",
        "1:share:7",
        "1:end:7",
        "1:again:7",
        "1:daily",
        "1:practice",
        "1:practice:5:hard",
        "1:w:9:2:1:cold:warm",
        "1:w::2:0:cold:warm",
        "1:ranks:9:streaks:week:2",
        "1:ranks::daily:all:0",
        "1:suggest:caña",
        "1:answer:true:yeet",
        "1:draft:7:preview:theme::",
        "1:draft:7:confirm:replace:1:false",
        "1:draft:7:cancel:block::true",
        "1:draft:7:confirm:extend:::windows-1250",
        "1:erase:9",
        "1:keep",
        "1:help:true",
    ];

    #[test]
    fn every_id_reads_back_as_it_was_written() {
        for id in IDS {
            assert_eq!(Action::parse(id).map(|action| action.to_string()).as_deref(), Some(*id));
        }
    }

    #[test]
    fn the_longest_id_fits() {
        let word: Word = "a".repeat(32).parse().unwrap();
        let ways = Ways {
            owner: Some(PlayerId(i64::MAX)),
            page: u16::MAX,
            common: true,
            from: word.clone(),
            to: word,
        };
        assert!(Action::Ways(ways).to_string().len() <= 100);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_id_is_refused_or_means_one_thing(id in prop::sample::select(IDS), at in 0..40_usize, junk in "[0-9a-z:é-]{0,3}") {
            let mut letters: Vec<char> = id.chars().collect();
            letters.splice(at.min(letters.len())..(at + 1).min(letters.len()), junk.chars());
            if let Some(action) = Action::parse(&String::from_iter(letters)) {
                prop_assert_eq!(Action::parse(&action.to_string()), Some(action));
            }
        }
    }
}

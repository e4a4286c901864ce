//! The declarations themselves.

use super::Access::{self, Anywhere, Members, Moderators};
use super::Budget::{self, Heavy, Move, Read, Start};
use super::Kind::{self, Channel, Choice, File, Flag, Integer, Player, Role, Suggested, Text};
use super::{Command, Opt, Source};

/// Each command's name, written as its path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Name {
    Daily,
    Practice,
    Play,
    #[strum(serialize = "challenge start")]
    ChallengeStart,
    #[strum(serialize = "challenge status")]
    ChallengeStatus,
    #[strum(serialize = "challenge stop")]
    ChallengeStop,
    Submit,
    Ladder,
    Check,
    Word,
    Leaderboard,
    Stats,
    Help,
    #[strum(serialize = "privacy export")]
    PrivacyExport,
    #[strum(serialize = "privacy delete")]
    PrivacyDelete,
    #[strum(serialize = "setup daily")]
    SetupDaily,
    #[strum(serialize = "setup daily-off")]
    SetupDailyOff,
    #[strum(serialize = "setup challenges")]
    SetupChallenges,
    #[strum(serialize = "setup channels")]
    SetupChannels,
    #[strum(serialize = "setup language")]
    SetupLanguage,
    #[strum(serialize = "setup play")]
    SetupPlay,
    #[strum(serialize = "setup void")]
    SetupVoid,
    #[strum(serialize = "setup show")]
    SetupShow,
    #[strum(serialize = "setup check")]
    SetupCheck,
    #[strum(serialize = "wordlist show")]
    ListShow,
    #[strum(serialize = "wordlist use")]
    ListUse,
    #[strum(serialize = "wordlist allow")]
    ListAllow,
    #[strum(serialize = "wordlist block")]
    ListBlock,
    #[strum(serialize = "wordlist reset")]
    ListReset,
    #[strum(serialize = "wordlist filter")]
    ListFilter,
    #[strum(serialize = "wordlist upload")]
    ListUpload,
    #[strum(serialize = "wordlist export")]
    ListExport,
    #[strum(serialize = "wordlist delete")]
    ListDelete,
    #[strum(serialize = "wordlist suggestions")]
    ListSuggestions,
    #[strum(serialize = "wordlist history")]
    ListHistory,
    #[strum(serialize = "wordlist undo")]
    ListUndo,
}

const fn required(name: &'static str, kind: Kind) -> Opt {
    Opt { name, kind, required: true }
}

const fn optional(name: &'static str, kind: Kind) -> Opt {
    Opt { name, kind, required: false }
}

const fn public(name: Name, access: Access, budget: Budget, options: &'static [Opt]) -> Command {
    Command { name, access, budget, public: true, options }
}

const fn private(name: Name, access: Access, budget: Budget, options: &'static [Opt]) -> Command {
    Command { name, access, budget, public: false, options }
}

const LENGTH: Opt = optional("length", Integer(3..=6));
const DIFFICULTY: Opt = optional("difficulty", Choice(&["easy", "medium", "hard"]));
const SECONDS: Opt = optional("seconds", Integer(10..=3600));
const PERIOD: Opt = optional("period", Choice(&["today", "week", "month", "all"]));
const FROM: Opt = optional("from", Suggested(Source::Words));
const TO: Opt = optional("to", Suggested(Source::Words));
const CHANNEL: Opt = required("channel", Channel);
const LADDER: Opt = required("ladder", Text(4000));
const WORDS: Opt = required("words", Text(6000));

/// In the order that help shows them.
pub static COMMANDS: &[Command] = &[
    private(Name::Daily, Members, Start, &[optional("number", Integer(1..=1_000_000))]),
    private(Name::Practice, Anywhere, Start, &[LENGTH, DIFFICULTY]),
    private(Name::Play, Anywhere, Start, &[]),
    private(Name::ChallengeStart, Members, Start, &[LENGTH, DIFFICULTY, SECONDS, FROM, TO]),
    private(Name::ChallengeStatus, Members, Read, &[]),
    private(Name::ChallengeStop, Members, Start, &[]),
    private(Name::Submit, Anywhere, Move, &[LADDER]),
    public(
        Name::Ladder,
        Anywhere,
        Read,
        &[
            FROM,
            TO,
            optional("length", Integer(1..=32)),
            optional("common", Flag),
            optional("private", Flag),
            optional("all", Flag),
        ],
    ),
    private(Name::Check, Anywhere, Read, &[LADDER]),
    private(Name::Word, Anywhere, Read, &[required("word", Suggested(Source::Words))]),
    public(
        Name::Leaderboard,
        Members,
        Read,
        &[PERIOD, optional("game", Choice(&["daily", "challenges", "streaks"]))],
    ),
    public(Name::Stats, Members, Read, &[optional("player", Player)]),
    private(Name::Help, Anywhere, Read, &[]),
    private(Name::PrivacyExport, Anywhere, Heavy, &[]),
    private(Name::PrivacyDelete, Anywhere, Read, &[]),
    private(
        Name::SetupDaily,
        Moderators,
        Start,
        &[
            CHANNEL,
            optional("time", Text(20)),
            optional("timezone", Suggested(Source::Zones)),
            LENGTH,
            DIFFICULTY,
            optional("role", Role),
        ],
    ),
    private(Name::SetupDailyOff, Moderators, Start, &[]),
    private(
        Name::SetupChallenges,
        Moderators,
        Start,
        &[CHANNEL, required("every", Integer(0..=10_080)), LENGTH, DIFFICULTY, SECONDS],
    ),
    private(Name::SetupChannels, Moderators, Start, &[CHANNEL, required("allowed", Flag)]),
    private(
        Name::SetupLanguage,
        Moderators,
        Start,
        &[optional("language", Choice(&["auto", "en", "fr"]))],
    ),
    private(
        Name::SetupPlay,
        Moderators,
        Start,
        &[required("opens", Choice(&["best", "activity", "browser", "chat"]))],
    ),
    private(
        Name::SetupVoid,
        Moderators,
        Start,
        &[required("player", Player), PERIOD, optional("undo", Flag)],
    ),
    private(Name::SetupShow, Moderators, Read, &[]),
    private(Name::SetupCheck, Moderators, Read, &[]),
    private(Name::ListShow, Moderators, Heavy, &[]),
    private(Name::ListUse, Moderators, Heavy, &[required("list", Suggested(Source::Lists))]),
    private(Name::ListAllow, Moderators, Heavy, &[WORDS]),
    private(Name::ListBlock, Moderators, Heavy, &[WORDS]),
    private(Name::ListReset, Moderators, Heavy, &[WORDS]),
    private(Name::ListFilter, Moderators, Heavy, &[required("enabled", Flag)]),
    private(
        Name::ListUpload,
        Moderators,
        Heavy,
        &[
            required("file", File),
            optional("name", Text(32)),
            optional("mode", Choice(&["replace", "extend", "block", "theme"])),
            optional("encoding", Text(32)),
        ],
    ),
    private(Name::ListExport, Moderators, Heavy, &[]),
    private(Name::ListDelete, Moderators, Heavy, &[required("name", Suggested(Source::Uploads))]),
    private(Name::ListSuggestions, Moderators, Read, &[]),
    private(Name::ListHistory, Moderators, Read, &[]),
    private(Name::ListUndo, Moderators, Heavy, &[]),
];

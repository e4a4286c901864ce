//! Rows to save.

use jiff::civil::date;
use jiff::{SignedDuration, Timestamp};

use crate::game::Difficulty;
use crate::model::*;
use crate::words::Puzzle;

pub const SERVER: ServerId = ServerId(1 << 60);

pub const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

pub fn challenge(channel: i64) -> Round {
    let id = RoundId::fresh();
    let answer: Vec<_> = ["été", "ôté", "ôta"].map(|word| word.parse().unwrap()).into();
    Round {
        id,
        mode: Mode::Challenge(Challenge { starter: Starter::Timer }),
        server: Some(SERVER),
        channel: Some(ChannelId(channel)),
        message: None,

        puzzle: Puzzle { start: "été".parse().unwrap(), goal: "ôta".parse().unwrap(), par: 1 },
        answer,
        list: Version { content: Hash::of("list"), recipe: None },
        difficulty: Difficulty::Easy,
        ranked: true,
        boards: Boards::OneEach,
        day: date(2027, 1, 15),
        series: Some(SeriesPlace { id: SeriesId(id.0), number: 1 }),
        opened_at: NOW + SignedDuration::from_secs(channel),
        deadline: Some(NOW),
        closed_at: None,
        cancelled: false,
        settling: None,
    }
}

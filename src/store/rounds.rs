//! Rounds of every mode, in one table.

use jiff::Timestamp;

use super::field::Json;
use super::{Db, Result, Row, Tx};
use crate::model::{
    Boards, Challenge, Daily, Event, Mode, ModeKind, PlayerId, Practice, Round, RoundId, SeriesId,
    SeriesPlace, ServerId, Starter, Version,
};
use crate::words::Puzzle;

/// The columns that modes keep their own data in.
#[derive(Default)]
struct ModeColumns {
    starter: Option<PlayerId>,
    by_timer: bool,
    number: Option<u32>,
    excused: bool,
}

impl ModeColumns {
    fn of(mode: Mode) -> Self {
        let none = Self::default();
        match mode {
            Mode::Challenge(Challenge { starter }) => match starter {
                Starter::Member(player) => Self { starter: Some(player), ..none },
                Starter::Timer => Self { by_timer: true, ..none },
                Starter::Erased => none,
            },
            Mode::Daily(Daily { number, excused }) => {
                Self { number: Some(number), excused, ..none }
            }
            Mode::Practice(Practice { player, replay }) => {
                Self { starter: Some(player), number: replay, ..none }
            }
        }
    }

    fn read(row: &Row) -> Result<Mode> {
        Ok(match row.get("kind")? {
            ModeKind::Challenge => {
                let nobody = if row.get("by_timer")? { Starter::Timer } else { Starter::Erased };
                let member: Option<PlayerId> = row.get("starter_id")?;
                Mode::Challenge(Challenge { starter: member.map_or(nobody, Starter::Member) })
            }
            ModeKind::Daily => {
                Mode::Daily(Daily { number: row.get("number")?, excused: row.get("excused")? })
            }
            ModeKind::Practice => Mode::Practice(Practice {
                player: row.get("starter_id")?,
                replay: row.get("number")?,
            }),
        })
    }
}

impl Round {
    /// From a row with all the columns of `rounds`.
    pub(crate) fn read(row: &Row) -> Result<Self> {
        let series = row.get("series_id")?;
        let number: Option<u32> = row.get("series_number")?;
        Ok(Self {
            id: row.get("id")?,
            mode: ModeColumns::read(row)?,
            server: row.get("server_id")?,
            channel: row.get("channel_id")?,
            message: row.get("message_id")?,
            puzzle: Puzzle {
                start: row.get("start_word")?,
                goal: row.get("goal_word")?,
                par: row.get("par")?,
            },
            answer: row.json("answer")?,
            list: Version { content: row.get("list_content")?, recipe: row.get("list_recipe")? },
            difficulty: row.get("difficulty")?,
            ranked: row.get("ranked")?,
            boards: if row.get("one_board")? { Boards::OneForAll } else { Boards::OneEach },
            series: number.map(|number| SeriesPlace { id: series, number }),
            day: row.get("day")?,
            opened_at: row.get("opened_at")?,
            deadline: row.get("deadline")?,
            closed_at: row.get("closed_at")?,
            settling: row.get("settling")?,
            cancelled: row.get("cancelled")?,
        })
    }
}

impl Db {
    pub async fn round(&mut self, id: RoundId) -> Result<Option<Round>> {
        self.first("SELECT * FROM rounds WHERE id = $1", &[&id], Round::read).await
    }

    /// A server's shared rounds that have not been closed.
    pub async fn open_contests(&mut self, server: ServerId) -> Result<Vec<Round>> {
        let sql = "SELECT * FROM rounds WHERE server_id = $1 AND closed_at IS NULL AND shared = 1";
        self.all(sql, &[&server], Round::read).await
    }

    /// The revisions of a round and of each of its boards, as the events that last changed them.
    pub async fn revisions(&mut self, round: RoundId) -> Result<Vec<Event>> {
        let sql = "SELECT server_id, CAST(NULL AS BIGINT) AS player_id, round_revision AS revision
                FROM rounds WHERE id = $1
            UNION ALL SELECT server_id, player_id, revision
                FROM rounds JOIN entries ON round_id = id WHERE id = $1";
        self.all(sql, &[&round], |row| {
            let (server, board) = (row.get("server_id")?, row.get("player_id")?);
            Ok(Event { server, round, board, revision: row.get("revision")? })
        })
        .await
    }
}

impl Tx {
    /// Adds a round, or saves the parts of it that can change.
    pub async fn save_round(&mut self, round: &Round) -> Result<()> {
        let Round { puzzle, list, .. } = round;
        let (kind, mode) = (round.mode.kind(), ModeColumns::of(round.mode));
        let sql = "INSERT INTO rounds (id, kind, server_id, channel_id, message_id, starter_id,
                start_word, goal_word, par, answer, list_content, list_recipe, difficulty, ranked,
                number, day, series_id, opened_at, deadline, closed_at, cancelled, excused,
                shared, urgent, by_timer, one_board, series_number, settling)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14,
                $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28)
            ON CONFLICT (id) DO UPDATE SET channel_id = $4, message_id = $5,
                deadline = $19, closed_at = $20, cancelled = $21, excused = $22, settling = $28,
                round_revision = rounds.round_revision + 1
            RETURNING round_revision";
        let params: super::db::Params<'_> = &[
            &round.id,
            &kind,
            &round.server,
            &round.channel,
            &round.message,
            &mode.starter,
            &puzzle.start,
            &puzzle.goal,
            &puzzle.par,
            &Json(round.answer.clone()),
            &list.content,
            &list.recipe,
            &round.difficulty,
            &round.ranked,
            &mode.number,
            &round.day,
            &round.series.map_or(SeriesId(round.id.0), |place| place.id),
            &round.opened_at,
            &round.deadline,
            &round.closed_at,
            &round.cancelled,
            &mode.excused,
            &kind.is_shared(),
            &kind.is_urgent(),
            &mode.by_timer,
            &(round.boards == Boards::OneForAll),
            &round.series.map(|place| place.number),
            &round.settling,
        ];
        for revision in self.column(sql, params).await? {
            let event = Event { server: round.server, round: round.id, board: None, revision };
            self.effects.events.push(event);
        }
        Ok(())
    }

    /// Gives the next place in a series, which it begins if need be.
    pub async fn extend_series(&mut self, server: ServerId, id: SeriesId) -> Result<SeriesPlace> {
        let sql = "INSERT INTO series (id, server_id, length) VALUES ($1, $2, 1)
            ON CONFLICT (id) DO UPDATE SET length = series.length + 1 RETURNING length";
        let number = self.column(sql, &[&id, &server]).await?.pop().unwrap_or(1);
        Ok(SeriesPlace { id, number })
    }

    /// Lists a player as taking part in a round. Gives whether they are new to it.
    pub async fn add_participant(
        &mut self,
        round: &Round,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "INSERT INTO participants (round_id, player_id, server_id, joined_at)
            VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        Ok(self.execute(sql, &[&round.id, &player, &round.server, &now]).await? == 1)
    }
}

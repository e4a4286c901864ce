//! Rounds: challenges, dailies and practice, in one table.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::connection::locking;
use super::field::{Json, Row, field};
use super::{ChannelId, Db, MessageId, PlayerId, Result, RoundId, ServerId, Tx, Version};
use crate::game::{Board, Difficulty, Shape};
use crate::words::{Puzzle, Word};

/// How long a daily's open boards outlive its day.
const GRACE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RoundKind {
    Challenge,
    Daily,
    Practice,
}
field!(RoundKind as name);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub id: RoundId,
    pub kind: RoundKind,
    pub server: Option<ServerId>,
    /// Where it is posted.
    pub channel: Option<ChannelId>,
    pub message: Option<MessageId>,
    /// `None` for a daily, and for a challenge that the timer started.
    pub starter: Option<PlayerId>,
    pub puzzle: Puzzle,
    /// A best ladder, ends included.
    pub answer: Vec<Word>,
    /// The words that judge it.
    pub list: Version,
    pub difficulty: Difficulty,
    pub ranked: bool,
    /// Of a daily, or of the daily that a practice round replays.
    pub number: Option<u32>,
    pub day: Date,
    /// The first of a run of challenges played back to back.
    pub series: RoundId,
    pub opened_at: Timestamp,
    pub deadline: Option<Timestamp>,
    pub closed_at: Option<Timestamp>,
    pub cancelled: bool,
    /// Missing this daily breaks no streak.
    pub excused: bool,
}

impl Round {
    /// The last moment for a move on a board that is already open.
    pub fn closes_at(&self) -> Option<Timestamp> {
        let grace = if self.kind == RoundKind::Daily { GRACE } else { SignedDuration::ZERO };
        self.deadline.map(|deadline| deadline + grace)
    }

    /// Whether open boards take moves.
    pub fn is_open(&self, now: Timestamp) -> bool {
        self.closed_at.is_none() && self.closes_at().is_none_or(|end| now < end)
    }

    /// Whether a new player may begin.
    pub fn admits(&self, now: Timestamp) -> bool {
        self.closed_at.is_none() && self.deadline.is_none_or(|end| now < end)
    }

    pub fn shape(&self) -> Shape {
        Shape { length: self.puzzle.start.length(), difficulty: self.difficulty }
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            kind: row.get("kind")?,
            server: row.get("server_id")?,
            channel: row.get("channel_id")?,
            message: row.get("message_id")?,
            starter: row.get("starter_id")?,
            puzzle: Puzzle {
                start: row.get("start_word")?,
                goal: row.get("goal_word")?,
                par: row.get("par")?,
            },
            answer: row.json("answer")?,
            list: Version { content: row.get("list_content")?, recipe: row.get("list_recipe")? },
            difficulty: row.get("difficulty")?,
            ranked: row.get("ranked")?,
            number: row.get("number")?,
            day: row.get("day")?,
            series: row.get("series_id")?,
            opened_at: row.get("opened_at")?,
            deadline: row.get("deadline")?,
            closed_at: row.get("closed_at")?,
            cancelled: row.get("cancelled")?,
            excused: row.get("excused")?,
        })
    }
}

impl Db {
    pub async fn round(&mut self, id: RoundId) -> Result<Option<Round>> {
        self.first("SELECT * FROM rounds WHERE id = $1", &[&id], Round::read).await
    }

    /// A server's challenges and dailies that have not been closed.
    pub async fn open_contests(&mut self, server: ServerId) -> Result<Vec<Round>> {
        let sql = "SELECT * FROM rounds WHERE server_id = $1 AND closed_at IS NULL AND kind <> 'practice'";
        self.all(sql, &[&server], Round::read).await
    }

    /// The open ranked rounds of a server, and those anywhere in which a player has a board.
    /// Each comes with that board.
    pub async fn guarded_rounds(
        &mut self,
        server: Option<ServerId>,
        player: Option<PlayerId>,
    ) -> Result<Vec<(Round, Option<Board>)>> {
        let sql = "SELECT rounds.*, entries.board FROM rounds
                   LEFT JOIN entries ON entries.round_id = rounds.id AND entries.player_id = $2
                   WHERE server_id = $1 AND closed_at IS NULL AND kind <> 'practice' AND ranked = 1
                   UNION
                   SELECT rounds.*, entries.board FROM entries JOIN rounds ON rounds.id = entries.round_id
                   WHERE entries.player_id = $2 AND entries.live = 1";
        self.all(sql, &[&server, &player], |row| {
            let board: Option<Json<Board>> = row.get("board")?;
            Ok((Round::read(row)?, board.map(|Json(board)| board)))
        })
        .await
    }

    /// A channel's open challenge, or else the last one played there.
    pub async fn latest_challenge(&mut self, channel: ChannelId) -> Result<Option<Round>> {
        let sql = "SELECT * FROM rounds WHERE channel_id = $1 AND kind = 'challenge' ORDER BY opened_at DESC LIMIT 1";
        self.first(sql, &[&channel], Round::read).await
    }

    pub async fn latest_daily(&mut self, server: ServerId) -> Result<Option<Round>> {
        let sql = "SELECT * FROM rounds WHERE server_id = $1 AND kind = 'daily' ORDER BY number DESC LIMIT 1";
        self.first(sql, &[&server], Round::read).await
    }

    pub async fn daily(&mut self, server: ServerId, number: u32) -> Result<Option<Round>> {
        let sql = "SELECT * FROM rounds WHERE server_id = $1 AND kind = 'daily' AND number = $2";
        self.first(sql, &[&server, &number], Round::read).await
    }

    pub async fn latest_practice(&mut self, player: PlayerId) -> Result<Option<Round>> {
        let sql = "SELECT * FROM rounds WHERE starter_id = $1 AND kind = 'practice' ORDER BY opened_at DESC LIMIT 1";
        self.first(sql, &[&player], Round::read).await
    }

    /// The ends of a server's latest rounds.
    pub async fn recent_pairs(&mut self, server: ServerId, limit: usize) -> Result<Vec<[Word; 2]>> {
        let sql = "SELECT start_word, goal_word FROM rounds WHERE server_id = $1 ORDER BY opened_at DESC LIMIT $2";
        self.all(sql, &[&server, &limit], pair).await
    }

    /// The ends of all of a server's dailies.
    pub async fn daily_pairs(&mut self, server: ServerId) -> Result<Vec<[Word; 2]>> {
        // As one value, since years of them are read for each draw and rows are slow.
        let sql = "SELECT COALESCE(string_agg(start_word || ' ' || goal_word, ','), '')
                   FROM rounds WHERE server_id = $1 AND kind = 'daily'";
        let all: Option<String> = self.first(sql, &[&server], Row::only).await?;
        let read = |pair: &str| {
            let (start, goal) = pair.split_once(' ')?;
            Some([start.parse().ok()?, goal.parse().ok()?])
        };
        Ok(all.unwrap_or_default().split(',').filter_map(read).collect())
    }
}

fn pair(row: &Row) -> Result<[Word; 2]> {
    Ok([row.get("start_word")?, row.get("goal_word")?])
}

impl Tx {
    /// Locks a round's row until the commit, so that a move and a closing cannot cross.
    pub async fn lock_round(&mut self, id: RoundId) -> Result<Option<Round>> {
        let sql = locking!(self, "SELECT * FROM rounds WHERE id = $1");
        self.first(sql, &[&id], Round::read).await
    }

    /// Adds a round, or saves the parts of it that can change.
    pub async fn save_round(&mut self, round: &Round) -> Result<()> {
        let Round { puzzle, list, .. } = round;
        self.execute(
            "INSERT INTO rounds (id, kind, server_id, channel_id, message_id, starter_id,
                 start_word, goal_word, par, answer, list_content, list_recipe, difficulty, ranked,
                 number, day, series_id, opened_at, deadline, closed_at, cancelled, excused)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14,
                 $15, $16, $17, $18, $19, $20, $21, $22)
             ON CONFLICT (id) DO UPDATE SET channel_id = $4, message_id = $5,
                 deadline = $19, closed_at = $20, cancelled = $21, excused = $22",
            &[
                &round.id,
                &round.kind,
                &round.server,
                &round.channel,
                &round.message,
                &round.starter,
                &puzzle.start,
                &puzzle.goal,
                &puzzle.par,
                &Json(round.answer.clone()),
                &list.content,
                &list.recipe,
                &round.difficulty,
                &round.ranked,
                &round.number,
                &round.day,
                &round.series,
                &round.opened_at,
                &round.deadline,
                &round.closed_at,
                &round.cancelled,
                &round.excused,
            ],
        )
        .await
        .map(drop)
    }
}

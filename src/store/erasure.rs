//! What each table holds about a player or a server, and how it is erased.

use super::{Result, Tx};
use crate::model::{Nudge, PlayerId, ServerId};

pub(super) struct Rule {
    pub table: &'static str,
    /// `None` if the table says nothing about players.
    pub player: Option<Personal>,
    /// Deletes up to `$2` rows of server `$1`. `None` if the table says nothing about servers.
    pub server: Option<&'static str>,
}

/// Statements about player `$1`.
pub(super) struct Personal {
    /// It names its columns, so that no answer and no other member's id can slip in.
    pub export: &'static str,
    pub erase: &'static [&'static str],
}

/// Deletes up to `$2` of a table's rows of server `$1`.
macro_rules! by_server {
    ($table:literal, $key:literal) => {
        Some(concat!(
            "DELETE FROM ",
            $table,
            " WHERE (",
            $key,
            ") IN
                 (SELECT ",
            $key,
            " FROM ",
            $table,
            " WHERE server_id = $1 LIMIT $2)"
        ))
    };
}

/// Every table, each before those that it relies on.
pub(super) const RULES: &[Rule] = &[
    Rule {
        table: "sessions",
        player: Some(Personal {
            export: "SELECT kind, name, locale, server_id, channel_id, round_id, expires_at
                     FROM sessions WHERE player_id = $1 ORDER BY expires_at",
            erase: &["DELETE FROM sessions WHERE player_id = $1"],
        }),
        server: by_server!("sessions", "hash"),
    },
    Rule {
        table: "clicks",
        player: Some(Personal {
            export: "SELECT server_id, channel_id, round_id, expires_at FROM clicks WHERE player_id = $1",
            erase: &["DELETE FROM clicks WHERE player_id = $1"],
        }),
        server: by_server!("clicks", "player_id"),
    },
    Rule {
        table: "presence",
        player: Some(Personal {
            export: "SELECT server_id, channel_id, name, expires_at
                     FROM presence WHERE player_id = $1 ORDER BY expires_at",
            erase: &["DELETE FROM presence WHERE player_id = $1"],
        }),
        server: by_server!("presence", "id"),
    },
    Rule {
        table: "room_guests",
        player: Some(Personal {
            export: "SELECT server_id, code, name FROM room_guests JOIN rooms USING (server_id)
                     WHERE player_id = $1 ORDER BY code",
            erase: &["DELETE FROM room_guests WHERE player_id = $1"],
        }),
        server: by_server!("room_guests", "server_id, player_id"),
    },
    Rule {
        table: "guests",
        player: Some(Personal {
            export: "SELECT seen_at FROM guests WHERE player_id = $1",
            erase: &["DELETE FROM guests WHERE player_id = $1"],
        }),
        server: None,
    },
    Rule {
        table: "results",
        player: Some(Personal {
            export: "SELECT round_id, server_id, kind, day, ranked, points, over_par, millis, won, counts, voided
                     FROM results WHERE player_id = $1
                         AND round_id IN (SELECT round_id FROM entries WHERE player_id = $1)
                     ORDER BY day, round_id",
            erase: &["DELETE FROM results WHERE player_id = $1
                          AND round_id IN (SELECT round_id FROM entries WHERE player_id = $1)"],
        }),
        server: by_server!("results", "round_id, player_id"),
    },
    Rule {
        table: "entries",
        player: Some(Personal {
            export: "SELECT round_id, server_id, kind, start_word, goal_word, par, board, refused, finished_at
                     FROM entries JOIN rounds ON id = round_id WHERE player_id = $1 ORDER BY opened_at, id",
            // A race's revision is the sum of its own and its boards', and must never fall.
            erase: &[
                "UPDATE rounds SET round_revision = round_revision + 1
                     + (SELECT revision FROM entries WHERE round_id = rounds.id AND player_id = $1)
                 WHERE urgent = 1 AND id IN (SELECT round_id FROM entries WHERE player_id = $1)",
                "DELETE FROM entries WHERE player_id = $1",
            ],
        }),
        // Of the oldest rounds only, which go next, so that no batch walks past emptied ones.
        server: Some(
            "DELETE FROM entries WHERE (round_id, player_id) IN (
                 SELECT round_id, player_id FROM entries WHERE round_id IN
                     (SELECT id FROM rounds WHERE server_id = $1 ORDER BY opened_at LIMIT $2)
                 LIMIT $2)",
        ),
    },
    Rule {
        table: "participants",
        player: Some(Personal {
            export: "SELECT round_id, server_id, joined_at FROM participants WHERE player_id = $1 ORDER BY joined_at",
            erase: &["DELETE FROM participants WHERE player_id = $1"],
        }),
        server: by_server!("participants", "round_id, player_id"),
    },
    Rule {
        table: "rounds",
        player: Some(Personal {
            export: "SELECT id AS round_id, server_id, channel_id, kind, start_word, goal_word, opened_at
                     FROM rounds WHERE starter_id = $1 ORDER BY opened_at, id",
            // A shared round also belongs to those who played it.
            erase: &[
                "DELETE FROM rounds WHERE starter_id = $1 AND shared = 0",
                "UPDATE rounds SET starter_id = NULL WHERE starter_id = $1",
            ],
        }),
        server: Some(
            "DELETE FROM rounds WHERE id IN
                 (SELECT id FROM rounds WHERE server_id = $1 ORDER BY opened_at LIMIT $2)",
        ),
    },
    Rule {
        table: "series",
        player: None,
        server: by_server!("series", "id"),
    },
    Rule {
        table: "members",
        player: Some(Personal {
            export: "SELECT server_id, name, streak, best_streak, freezes
                     FROM members WHERE player_id = $1 ORDER BY server_id",
            erase: &["DELETE FROM members WHERE player_id = $1"],
        }),
        server: by_server!("members", "server_id, player_id"),
    },
    Rule {
        table: "suggestions",
        player: Some(Personal {
            export: "SELECT server_id, word, made_at FROM suggestions WHERE player_id = $1 ORDER BY made_at, word",
            erase: &["DELETE FROM suggestions WHERE player_id = $1"],
        }),
        server: by_server!("suggestions", "server_id, word, player_id"),
    },
    Rule {
        table: "drafts",
        player: Some(Personal {
            export: "SELECT server_id, name, made_at FROM drafts WHERE player_id = $1 ORDER BY made_at",
            erase: &["DELETE FROM drafts WHERE player_id = $1"],
        }),
        server: by_server!("drafts", "id"),
    },
    Rule {
        table: "draft_parts",
        player: Some(Personal {
            export: "SELECT server_id, number, made_at FROM draft_parts WHERE player_id = $1 ORDER BY made_at, number",
            erase: &["DELETE FROM draft_parts WHERE player_id = $1"],
        }),
        server: by_server!("draft_parts", "draft, number"),
    },
    Rule {
        table: "changes",
        player: Some(Personal {
            export: "SELECT server_id, made_at, action, undone,
                         CASE WHEN player_id = $1 THEN 'by you' ELSE 'about you' END AS made
                     FROM changes WHERE player_id = $1 OR target_id = $1 ORDER BY server_id, number",
            // The server can still undo the change.
            erase: &[
                "UPDATE changes SET player_id = NULL WHERE player_id = $1",
                "UPDATE changes SET target_id = NULL WHERE target_id = $1",
            ],
        }),
        server: by_server!("changes", "server_id, number"),
    },
    Rule {
        table: "jobs",
        player: None,
        server: by_server!("jobs", "name"),
    },
    Rule {
        table: "challenge_channels",
        player: None,
        server: by_server!("challenge_channels", "server_id, channel_id"),
    },
    Rule {
        table: "list_versions",
        player: None,
        server: by_server!("list_versions", "server_id, hash"),
    },
    Rule {
        table: "rooms",
        player: None,
        server: by_server!("rooms", "server_id"),
    },
    Rule {
        table: "servers",
        player: None,
        server: Some("DELETE FROM servers WHERE id = $1 AND $2 > 0"),
    },
    Rule {
        table: "gates",
        player: None,
        server: None,
    },
];

impl Tx {
    /// Erases a player from every server.
    pub async fn erase_player(&mut self, player: PlayerId) -> Result<()> {
        // Or a round that is closing could score an entry that has just been erased.
        let sql = "SELECT server_id FROM members WHERE player_id = $1 ORDER BY server_id";
        for server in self.column(sql, &[&player]).await? {
            self.exclude_others(server).await?;
        }
        let sql = "SELECT server_id FROM presence WHERE player_id = $1
            UNION SELECT server_id FROM room_guests WHERE player_id = $1";
        for server in self.column(sql, &[&player]).await? {
            self.nudge(Nudge::Lobbies(server));
        }
        self.nudge(Nudge::Player(player));
        let personal: Vec<_> = RULES.iter().flat_map(|rule| &rule.player).collect();
        for rule in personal {
            for sql in rule.erase {
                self.execute(sql, &[&player]).await?;
            }
        }
        Ok(())
    }

    /// Deletes up to `limit` of a server's rows, its own last. Gives whether any may be left.
    pub async fn erase_server(&mut self, server: ServerId, limit: usize) -> Result<bool> {
        let mut room = limit;
        for rule in RULES {
            let Some(sql) = rule.server else { continue };
            if room == 0 {
                return Ok(true);
            }
            let deleted = self.execute(sql, &[&server, &room]).await?;
            room = room.saturating_sub(deleted.try_into().unwrap_or(usize::MAX));
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::testing::TestDatabase;

    #[tokio::test]
    async fn every_table_has_a_rule_for_each_id_in_it() {
        for database in TestDatabase::each().await {
            let mut db = database.open().await.read();
            let ruled = RULES.iter().map(|rule| rule.table.to_owned());
            assert_eq!(BTreeSet::from_iter(db.tables().await.unwrap()), BTreeSet::from_iter(ruled));
            for rule in RULES {
                for column in db.columns(rule.table).await.unwrap() {
                    let name = column.name.as_str();
                    let ruled = match name {
                        "server_id" | "round_id" | "series_id" | "channel_id" | "message_id" => {
                            rule.server.is_some()
                        }
                        // Any other id is taken for a player's.
                        _ if name.ends_with("_id") => (rule.player.iter())
                            .flat_map(|player| player.erase)
                            .any(|sql| sql.contains(&format!("WHERE {name} = $1"))),
                        _ => true,
                    };
                    assert!(ruled, "nothing erases {}.{name}", rule.table);
                }
            }
        }
    }
}

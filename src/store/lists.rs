//! Versions of word lists, each one value under the hash of its content.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::field::{Field, Json, field};
use super::{Db, Result, ServerId, Tx, UNDO_DEPTH};
use crate::words::{Edits, Language};

/// The owner of the built-in lists, which are never pruned.
const BUILT_IN: ServerId = ServerId(0);

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hash(String);
field!(Hash as String, |hash| hash.0.clone(), |text| Some(Hash(text)));

impl Hash {
    pub fn of(body: &str) -> Self {
        Self(blake3::hash(body.as_bytes()).to_hex()[..32].to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Everything that moderators have decided about a server's words.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// The built-in list, in use unless `list` names an upload.
    pub language: Language,
    pub list: Option<String>,
    /// The upload whose words anchor drawn puzzles.
    pub theme: Option<String>,
    pub uploads: BTreeMap<String, Upload>,
    pub edits: Edits,
}

impl Recipe {
    /// Forgets an upload, and stops using it.
    pub fn remove(&mut self, name: &str) -> Option<Upload> {
        self.list.take_if(|list| list == name);
        self.theme.take_if(|theme| theme == name);
        self.uploads.remove(name)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub content: Hash,
    pub words: usize,
    pub is_theme: bool,
    /// The language in use when it was made.
    pub language: Language,
}

/// The words of one moment, which outlast later edits and upgrades.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version {
    pub content: Hash,
    pub recipe: Option<Hash>,
}

impl Db {
    /// A stored word list.
    pub async fn list_body(
        &mut self,
        server: Option<ServerId>,
        hash: &Hash,
    ) -> Result<Option<String>> {
        let sql =
            "SELECT body FROM list_versions WHERE server_id IN ($1, $2) AND hash = $3 LIMIT 1";
        Ok(self.column(sql, &[&server, &BUILT_IN, hash]).await?.pop())
    }

    pub async fn recipe(&mut self, server: ServerId, hash: &Hash) -> Result<Option<Recipe>> {
        let sql = "SELECT body FROM list_versions WHERE server_id = $1 AND hash = $2";
        self.first(sql, &[&server, hash], |row| row.json("body")).await
    }

    pub async fn has_built_in(&mut self, hash: &Hash) -> Result<bool> {
        let sql = "SELECT COUNT(*) FROM list_versions WHERE server_id = $1 AND hash = $2";
        Ok(self.count(sql, &[&BUILT_IN, hash]).await? > 0)
    }
}

impl Tx {
    /// Stores a word list for a server, or a built-in one for all.
    pub async fn save_list(
        &mut self,
        server: Option<ServerId>,
        hash: &Hash,
        body: String,
    ) -> Result<()> {
        let sql = "INSERT INTO list_versions (server_id, hash, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.execute(sql, &[&server.unwrap_or(BUILT_IN), hash, &body]).await.map(drop)
    }

    pub async fn save_recipe(&mut self, server: ServerId, recipe: Recipe) -> Result<Hash> {
        let body = Json(recipe).store();
        let hash = Hash::of(&body);
        self.save_list(Some(server), &hash, body).await?;
        Ok(hash)
    }

    /// Drops the versions that neither the server, an open round nor an undo needs. Gives whether
    /// any is kept for an open round alone.
    pub async fn prune_lists(&mut self, server: ServerId) -> Result<bool> {
        let sql = "SELECT recipe FROM servers WHERE id = $1
                   UNION SELECT recipe_before FROM (SELECT recipe_before FROM changes
                       WHERE server_id = $1 AND undoable = 1 ORDER BY number DESC LIMIT $2) latest";
        let lasting: HashSet<Option<Hash>> =
            self.column(sql, &[&server, &UNDO_DEPTH]).await?.into_iter().collect();
        let sql =
            "SELECT DISTINCT list_recipe FROM rounds WHERE server_id = $1 AND closed_at IS NULL";
        let in_play: Vec<Option<Hash>> = self.column(sql, &[&server]).await?;

        let mut needed = HashSet::new();
        let recipes: Vec<&Hash> = lasting.iter().chain(&in_play).flatten().collect();
        for hash in recipes {
            let uploads = self.recipe(server, hash).await?.unwrap_or_default().uploads;
            needed.extend(uploads.into_values().map(|upload| upload.content).chain([hash.clone()]));
        }
        let mut stored: Vec<Hash> =
            self.column("SELECT hash FROM list_versions WHERE server_id = $1", &[&server]).await?;
        stored.retain(|hash| !needed.contains(hash));
        for hash in &stored {
            self.execute(
                "DELETE FROM list_versions WHERE server_id = $1 AND hash = $2",
                &[&server, hash],
            )
            .await?;
        }
        Ok(in_play.iter().any(|hash| hash.is_some() && !lasting.contains(hash)))
    }
}

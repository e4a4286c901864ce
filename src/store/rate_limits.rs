//! Rate limits that every process shares. They run on real time, as Discord's do.

use std::time::Duration;

use jiff::Timestamp;

use super::{Result, Store, Tx};

impl Tx {
    /// Books the next request under a limit, and gives how long it is until then.
    pub async fn book(&mut self, limit: &str, gap: Duration) -> Result<Duration> {
        let now = Timestamp::now().as_millisecond();
        let gap = i64::try_from(gap.as_millis()).unwrap_or_default();
        // A booking over an hour ahead can only come from a clock that was wrong.
        let sql = "INSERT INTO gates (name, next_at) VALUES ($1, $2 + $3)
            ON CONFLICT (name) DO UPDATE SET next_at = $3 +
                CASE WHEN gates.next_at BETWEEN $2 AND $2 + 3600000 THEN gates.next_at ELSE $2 END
            RETURNING next_at";
        let next: Vec<i64> = self.column(sql, &[&limit.to_owned(), &now, &gap]).await?;
        let wait = next.first().map_or(0, |next| next - gap - now);
        Ok(Duration::from_millis(wait.try_into().unwrap_or_default()))
    }
}

impl Store {
    /// Sleeps until the previous request under a limit is `gap` behind.
    pub async fn wait_turn(&self, limit: &str, gap: Duration) -> Result<()> {
        let limit = limit.to_owned();
        let wait = self.write(async move |tx| tx.book(&limit, gap).await).await?;
        tokio::time::sleep(wait).await;
        Ok(())
    }
}

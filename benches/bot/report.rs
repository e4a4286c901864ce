//! Timings, and Markdown tables of them.

use std::time::Duration;

use crate::stand_in::Pending;

#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    /// Times interactions one after another, each of which must say `expected`.
    pub async fn of(times: usize, expected: &str, mut send: impl FnMut(usize) -> Pending) -> Self {
        let mut timings = Self::default();
        for index in 0..times {
            let answer = send(index).await;
            answer.assert_says(expected);
            timings.0.push(answer.took);
        }
        timings
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted.get(sorted.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    }

    pub fn median(&self) -> Duration {
        self.percentile(50)
    }
}

pub fn heading(columns: &[&str]) {
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub fn ms(duration: Duration) -> String {
    let ms = duration.as_secs_f64() * 1e3;
    format!("{ms:.*} ms", [100.0, 10.0].iter().filter(|&&limit| ms < limit).count())
}

pub fn ratio(measured: Duration, baseline: Duration) -> String {
    format!("{:.1}x", measured.div_duration_f64(baseline))
}

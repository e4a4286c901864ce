//! Streaks of dailies, and the freezes that protect them.

const SOLVES_PER_FREEZE: u32 = 7;
const MAX_FREEZES: u32 = 2;

/// What became of one daily, for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Day {
    /// They solved it.
    Solved,
    /// It closed without them.
    Missed,
    /// It is still open, or it was cancelled or cut short.
    Excused,
}

/// A run of dailies solved.
///
/// ```
/// use ladderbot::game::{Day, Streak};
///
/// let week = [Day::Solved; 7].into_iter().fold(Streak::default(), Streak::after);
/// assert_eq!((week.length, week.freezes), (7, 1));
/// assert_eq!(week.after(Day::Missed).length, 7);
/// assert_eq!(week.after(Day::Missed).after(Day::Missed).length, 0);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    /// Dailies solved in the present run.
    pub length: u32,
    /// The longest run so far.
    pub best: u32,
    /// Missed days that the run will survive.
    pub freezes: u32,
}

impl Streak {
    /// The streak after one more daily.
    #[must_use]
    pub fn after(self, day: Day) -> Self {
        match day {
            Day::Solved => {
                let length = self.length.saturating_add(1);
                let earned = u32::from(length.is_multiple_of(SOLVES_PER_FREEZE));
                Self {
                    length,
                    best: self.best.max(length),
                    freezes: self.freezes.saturating_add(earned).min(MAX_FREEZES),
                }
            }
            Day::Missed if self.freezes > 0 => Self { freezes: self.freezes - 1, ..self },
            Day::Missed => Self { length: 0, ..self },
            Day::Excused => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_freezes_are_the_most_and_the_best_run_is_kept() {
        let month = [Day::Solved; 30].into_iter().fold(Streak::default(), Streak::after);
        assert_eq!(month, Streak { length: 30, best: 30, freezes: 2 });
        let after = [Day::Missed, Day::Excused, Day::Missed, Day::Missed, Day::Solved];
        assert_eq!(
            after.into_iter().fold(month, Streak::after),
            Streak { length: 1, best: 30, freezes: 0 }
        );
    }
}

//! Points.

/// A finish at par without hints.
const PAR_POINTS: u32 = 100;
const STEP_COST: u32 = 15;
const LEAST_POINTS: u32 = 10;
const PODIUM: [u32; 3] = [30, 20, 10];

/// The points for a finish `over_par` steps over par, after `hints` points spent on hints.
///
/// ```
/// use ladderbot::game::points;
///
/// assert_eq!(points(0, 0), 100);
/// assert_eq!(points(1, 25), 60);
/// assert_eq!(points(9, 0), 10);
/// ```
pub fn points(over_par: usize, hints: u32) -> u32 {
    let lost = u32::try_from(over_par).unwrap_or(u32::MAX).saturating_mul(STEP_COST);
    PAR_POINTS.saturating_sub(lost).saturating_sub(hints).max(LEAST_POINTS)
}

/// The extra points for a place in a challenge, counted from 0. Racing alone earns none.
///
/// ```
/// use ladderbot::game::bonus;
///
/// assert_eq!([0, 1, 2, 3].map(|place| bonus(place, 4)), [30, 20, 10, 0]);
/// assert_eq!(bonus(0, 1), 0);
/// ```
pub fn bonus(place: usize, finishers: usize) -> u32 {
    PODIUM.get(place).copied().filter(|_| finishers >= 2).unwrap_or(0)
}

//! Fields that several requests have.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::app::ShapeFilter;
use crate::game::Shape;
use crate::web::problem::Problem;

#[derive(Deserialize)]
pub struct Named {
    pub name: String,
}

/// The puzzle to draw and, for a race, how long it lasts.
#[derive(Default, Deserialize)]
pub struct Terms {
    length: Option<usize>,
    difficulty: Option<String>,
    pub seconds: Option<u32>,
}

impl Terms {
    pub fn shape(&self) -> Result<ShapeFilter, Problem> {
        Ok(ShapeFilter {
            length: within("length", self.length, Shape::LENGTHS)?,
            difficulty: choice("difficulty", self.difficulty.as_deref(), "easy, medium or hard")?,
        })
    }
}

pub fn within<T: PartialOrd + Display>(
    field: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<Option<T>, Problem> {
    if value.as_ref().is_none_or(|value| range.contains(value)) {
        return Ok(value);
    }
    Err(Problem::Malformed(format!("{field} must be from {} to {}", range.start(), range.end())))
}

pub fn choice<T: std::str::FromStr>(
    field: &str,
    value: Option<&str>,
    choices: &str,
) -> Result<Option<T>, Problem> {
    let chosen = value.map(str::parse).transpose();
    chosen.map_err(|_| Problem::Malformed(format!("{field} must be {choices}")))
}

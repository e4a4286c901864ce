//! How values are kept in the two column types that both databases agree on: BIGINT and TEXT.

use jiff::civil::{Date, Time, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, Decode, Encode, Row as _, Type};

use super::{Result, StoreError};
use crate::game::Difficulty;
use crate::words::Word;

/// A value with a stored form.
pub(super) trait Field: Sized {
    type Stored: Type<Any> + for<'a> Encode<'a, Any> + for<'a> Decode<'a, Any> + 'static;

    fn store(&self) -> Self::Stored;
    fn load(stored: Self::Stored) -> Option<Self>;
}

/// Implements [`Field`] from a pair of conversions.
macro_rules! field {
    ($type:ty as $stored:ty, |$value:ident| $store:expr, |$raw:ident| $load:expr) => {
        impl $crate::store::field::Field for $type {
            type Stored = $stored;

            fn store(&self) -> $stored {
                let $value = self;
                $store
            }

            fn load($raw: $stored) -> Option<Self> {
                $load
            }
        }
    };
    ($type:ty as name) => {
        field!($type as String, |value| <&str>::from(value).to_owned(), |text| text.parse().ok());
    };
}
pub(super) use field;

const EPOCH: Date = date(1970, 1, 1);

field!(i64 as i64, |number| *number, |number| Some(number));
field!(u32 as i64, |number| i64::from(*number), |number| number.try_into().ok());
field!(usize as i64, |number| i64::try_from(*number).unwrap_or(i64::MAX), |number| number
    .try_into()
    .ok());
field!(bool as i64, |flag| i64::from(*flag), |number| Some(number != 0));
// PostgreSQL refuses NUL in text.
field!(String as String, |text| text.replace('\0', ""), |text| Some(text));
field!(Timestamp as i64, |moment| moment.as_millisecond(), |millis| Timestamp::from_millisecond(
    millis
)
.ok());
field!(Date as i64, |day| day.duration_since(EPOCH).as_hours() / 24, |days| EPOCH
    .checked_add(jiff::Span::new().try_days(days).ok()?)
    .ok());
field!(Time as i64, |time| time.duration_since(Time::midnight()).as_mins(), |minutes| {
    Time::midnight().checked_add(SignedDuration::from_secs(minutes.checked_mul(60)?)).ok()
});
field!(TimeZone as String, |zone| zone.iana_name().unwrap_or("UTC").to_owned(), |name| {
    TimeZone::get(&name).ok()
});
field!(Word as String, |word| word.as_str().to_owned(), |text| text.parse().ok());
field!(Difficulty as name);

/// A value kept as JSON text.
pub(super) struct Json<T>(pub T);

impl<T: Serialize + DeserializeOwned> Field for Json<T> {
    type Stored = String;

    fn store(&self) -> String {
        // Only maps with keys that are not strings can fail, and none is stored.
        serde_json::to_string(&self.0).unwrap_or_default()
    }

    fn load(text: String) -> Option<Self> {
        serde_json::from_str(&text).ok().map(Self)
    }
}

type Statement = Query<'static, Any, AnyArguments>;

/// A [`Field`], or an optional one, as a statement's parameter.
pub(super) trait Param {
    fn bind(&self, statement: Statement) -> Statement;
}

impl<T: Field> Param for T {
    fn bind(&self, statement: Statement) -> Statement {
        statement.bind(self.store())
    }
}

impl<T: Field> Param for Option<T>
where
    Option<T::Stored>: for<'a> Encode<'a, Any>,
{
    fn bind(&self, statement: Statement) -> Statement {
        statement.bind(self.as_ref().map(T::store))
    }
}

/// A [`Field`], or an optional one, read from a row.
pub(super) trait Column: Sized {
    fn read(row: &AnyRow, index: usize) -> Option<Self>;
}

impl<T: Field> Column for T {
    fn read(row: &AnyRow, index: usize) -> Option<Self> {
        T::load(row.try_get(index).ok()?)
    }
}

impl<T: Field> Column for Option<T> {
    fn read(row: &AnyRow, index: usize) -> Option<Self> {
        match row.try_get::<Option<T::Stored>, _>(index).ok()? {
            Some(stored) => T::load(stored).map(Some),
            None => Some(None),
        }
    }
}

pub(super) struct Row(pub AnyRow);

impl Row {
    pub fn get<T: Column>(&self, name: &'static str) -> Result<T> {
        let index = sqlx::Column::ordinal(self.0.try_column(name)?);
        T::read(&self.0, index).ok_or(StoreError::Unreadable(name))
    }

    pub fn json<T: Serialize + DeserializeOwned>(&self, name: &'static str) -> Result<T> {
        self.get(name).map(|Json(value)| value)
    }

    /// The value of a row that has one column.
    pub fn only<T: Column>(&self) -> Result<T> {
        T::read(&self.0, 0).ok_or(StoreError::Unreadable("a query's only column"))
    }
}

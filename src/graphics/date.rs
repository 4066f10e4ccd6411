//! Calendar dates, in UTC.

use super::language::Phrase;
use super::text;

pub const SECONDS_PER_DAY: u64 = 24 * 3600;

const MONTHS: [Phrase; 12] = [
    text::DATE_JAN,
    text::DATE_FEB,
    text::DATE_MAR,
    text::DATE_APR,
    text::DATE_MAY,
    text::DATE_JUN,
    text::DATE_JUL,
    text::DATE_AUG,
    text::DATE_SEP,
    text::DATE_OCT,
    text::DATE_NOV,
    text::DATE_DEC,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    /// January is 1.
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// The date that is `days` days after 1 January 1970.
    pub fn from_days(mut days: u32) -> Self {
        let (mut year, mut month) = (1970, 1);
        while days >= days_in_month(year, month) {
            days -= days_in_month(year, month);
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        Self { year, month, day: days + 1 }
    }

    pub fn month_and_day(self) -> Phrase {
        MONTHS[self.month as usize - 1].with([self.day])
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap_year => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

//! Dates, from seconds since 1970. They are in UTC unless the seconds have been moved to local time.

pub const DAY: u32 = 86_400;

/// As in `2026-12-25`.
pub fn date(seconds: u32) -> String {
    let (mut year, mut month, mut days) = (1970, 1, seconds / DAY);
    let is_leap =
        |year: u32| year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    while let Some(left) = days.checked_sub(365 + u32::from(is_leap(year))) {
        year += 1;
        days = left;
    }
    let months = [31, 28 + u32::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    while let Some(left) = days.checked_sub(months[month - 1]) {
        month += 1;
        days = left;
    }
    format!("{year}-{month:02}-{:02}", days + 1)
}

/// As in `2026-12-25 08:30:00`, which spreadsheets read as a time.
pub fn timestamp(seconds: u32) -> String {
    format!("{} {:02}:{:02}:{:02}", date(seconds), seconds % DAY / 3600, seconds % 3600 / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    #[test]
    fn leap_days_and_the_ends_of_years_fall_where_they_should() {
        for (seconds, written) in [
            (0, "1970-01-01 00:00:00"),
            (951_868_799, "2000-02-29 23:59:59"),
            (1_798_761_599, "2026-12-31 23:59:59"),
            (4_107_542_400, "2100-03-01 00:00:00"),
        ] {
            assert_eq!(super::timestamp(seconds), written);
        }
    }
}

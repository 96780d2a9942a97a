//! Numbers and times as people read them.

use std::fmt::Display;

/// With a comma between thousands from 10,000 up.
pub(super) fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    if digits.len() > 4 {
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(place, ',');
        }
    }
    digits
}

/// "1 sample", "12,000 samples".
pub(super) fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// With up to four digits, in the unit that suits it.
pub(super) fn time(nanoseconds: f64) -> String {
    let rounded: f64 = format!("{nanoseconds:.3e}").parse().unwrap_or(nanoseconds);
    let larger_units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) = larger_units.into_iter().find(|&(size, _)| rounded >= size).unwrap_or((1.0, "ns"));
    format!("{} {unit}", rounded / size)
}

/// How near `cycles` come to the least that the device allows.
pub(super) fn of_roofline(roofline_cycles: u64, cycles: u64) -> String {
    if cycles == 0 { String::new() } else { format!("{:.0}%", 100.0 * roofline_cycles as f64 / cycles as f64) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_have_separators() {
        let texts = [0, 9999, 10_000, 123_456, 1_234_567_890].map(grouped);
        assert_eq!(texts, ["0", "9999", "10,000", "123,456", "1,234,567,890"]);
        assert_eq!([count(1, "cycle"), count(20_000, "cycle")], ["1 cycle", "20,000 cycles"]);
    }

    #[test]
    fn a_time_takes_the_unit_that_suits_it() {
        let texts = [0.0, 2.5, 985.0, 1245.0, 999_999.0, 1_234_567.0, 7.1e10].map(time);
        assert_eq!(texts, ["0 ns", "2.5 ns", "985 ns", "1.245 µs", "1 ms", "1.235 ms", "71 s"]);
    }
}

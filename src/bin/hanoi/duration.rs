//! Any number of seconds, in words.

use num_bigint::BigUint;

use crate::words::Lang;

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;
const YEAR: u32 = 365 * DAY;

pub struct Duration {
    /// Whole years, in decimal.
    years: String,
    /// What is left over.
    seconds: u32,
}

impl Duration {
    pub fn from_seconds(seconds: &BigUint) -> Duration {
        let left = u32::try_from(seconds % YEAR).expect("a remainder is less than its divisor");
        Duration { years: (seconds / YEAR).to_string(), seconds: left }
    }

    pub fn years(&self) -> &str {
        &self.years
    }

    /// Every digit of the years, and then the rounded reading if there is one.
    pub fn in_full(&self, lang: Lang) -> String {
        match self.rounded(lang) {
            Some(rounded) => lang.years_and_reading(&self.years, &rounded),
            None => self.in_units(lang),
        }
    }

    pub fn in_brief(&self, lang: Lang) -> String {
        self.rounded(lang).unwrap_or_else(|| self.in_units(lang))
    }

    /// Years and days, or under a year everything down to seconds.
    fn in_units(&self, lang: Lang) -> String {
        let left = self.seconds;
        let amounts = [left / DAY, left % DAY / HOUR, left % HOUR / MINUTE, left % MINUTE];
        let units = [Lang::days, Lang::hours, Lang::minutes, Lang::seconds];
        let long = self.years != "0";
        let mut parts = Vec::from_iter(long.then(|| lang.years(&self.years)));
        let shown = amounts.into_iter().zip(units).take(if long { 1 } else { units.len() });
        parts.extend(shown.filter(|&(amount, _)| amount > 0).map(|(n, unit)| unit(lang, n)));
        if parts.is_empty() { lang.seconds(0) } else { parts.join(&lang.between_units()) }
    }

    /// `about 585 billion years`, once the years reach the language's first large-number word.
    fn rounded(&self, lang: Lang) -> Option<String> {
        let (group, words) = lang.large_numbers();
        if self.years.len() <= words[0].0 {
            return None;
        }
        let rounded = Rounded::new(&self.years, group);
        let word = words.iter().find(|(power, _)| rounded.exponent < power + group);
        Some(match word {
            Some(&(power, word)) => lang.about_years(&rounded.over(power), word),
            None => lang.about_power_years(&rounded.over(rounded.exponent), rounded.exponent),
        })
    }
}

/// A number cut to its leading digits, the first of which counts 10^`exponent`.
pub struct Rounded {
    digits: String,
    pub exponent: usize,
}

impl Rounded {
    /// Rounds a decimal of more than `keep` digits, half up.
    pub fn new(decimal: &str, keep: usize) -> Rounded {
        let leading: u64 = decimal[..=keep].parse().expect("a decimal is made of digits");
        let digits = ((leading + 5) / 10).to_string();
        let carried = digits.len() - keep;
        Rounded { digits, exponent: decimal.len() - 1 + carried }
    }

    /// The number divided by 10^`power`, without trailing zeros after the point.
    pub fn over(&self, power: usize) -> String {
        let (whole, fraction) = self.digits.split_at(self.exponent - power + 1);
        match fraction.trim_end_matches('0') {
            "" => whole.into(),
            fraction => format!("{whole}.{fraction}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_up_carries_into_the_next_word() {
        let reading =
            |years: u128, lang| Duration::from_seconds(&(years * 31_536_000).into()).in_brief(lang);
        assert_eq!(reading(999_499_999, Lang::En), "about 999 million years");
        assert_eq!(reading(999_500_000, Lang::En), "about 1 billion years");
        assert_eq!(reading(99_995_000, Lang::Zh), "约1亿年");
        assert_eq!(reading(9_999 * 10u128.pow(17), Lang::En), "about 1 x 10^21 years");
    }
}

//! Numbers and ranges as people type them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result};
use hanoi::puzzle::{Disk, MAX_DISKS};
use hanoi::text::{fold, quote};
use num_bigint::BigUint;

use crate::words;

pub const MAX_COUNTED: Disk = 10_000_000;
pub const MAX_IN_TABLE: Disk = 10_000;
/// A million moves: the most for which a mistake is named.
pub const MOST_TESTED: Disk = 20;

/// What `--count` is asked about.
#[derive(Clone, Copy)]
pub enum Counted {
    One(Disk),
    Range(Disk, Disk),
}

fn up_to(text: &str, most: u32) -> Option<u32> {
    fold(text).trim().parse().ok().filter(|number| (1..=most).contains(number))
}

pub fn disks(text: &str) -> Result<Disk> {
    up_to(text, MAX_DISKS).with_context(|| {
        let hint = disks_to_count(text).ok().map(|_| words::only_count_takes_more());
        words::bad_disks(&quote(text), &hint.unwrap_or_default())
    })
}

/// For a listing, which answers with the count where the disks are too many to list.
pub fn disks_to_list(text: &str) -> Result<Disk> {
    up_to(text, MAX_COUNTED).map_or_else(|| disks(text), Ok)
}

pub fn disks_to_count(text: &str) -> Result<Counted> {
    let counted = match fold(text).split_once("..") {
        None => up_to(text, MAX_COUNTED).map(Counted::One),
        Some((low, high)) => {
            up_to(high, MAX_IN_TABLE).and_then(|high| Some(Counted::Range(up_to(low, high)?, high)))
        }
    };
    counted.with_context(|| words::bad_count(&quote(text), MAX_COUNTED, MAX_IN_TABLE))
}

/// The sizes that a program is tested for.
pub fn sizes(text: &str) -> Result<RangeInclusive<Disk>> {
    let sizes = match disks_to_count(text) {
        Ok(Counted::One(only)) => Some(only..=only),
        Ok(Counted::Range(low, high)) => Some(low..=high),
        Err(_) => None,
    };
    let sizes = sizes.filter(|sizes| *sizes.end() <= MOST_TESTED);
    sizes
        .with_context(|| words::bad_sizes(MOST_TESTED))
        .with_context(|| words::given("--disks", text))
}

pub fn within<T>(flag: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    let number = fold(text).trim().parse().ok().filter(|number| range.contains(number));
    let takes_fractions = "0.5".parse::<T>().is_ok();
    let says = if takes_fractions { words::any_number } else { words::whole_number };
    let expected = || says(range.start(), range.end());
    number.with_context(expected).with_context(|| words::given(flag, text))
}

/// The value of `--step`, before the last step is known.
pub struct StepRange {
    pub text: String,
    first: BigUint,
    last: Option<BigUint>,
}

impl StepRange {
    pub fn new(text: &str) -> Result<StepRange> {
        let folded = fold(text);
        let ends = match folded.trim().split_once("..") {
            None => step(&folded).map(|only| (only.clone(), Some(only))),
            Some((first, "")) => step(first).map(|first| (first, None)),
            Some(("", last)) => step(last).map(|last| (BigUint::ONE, Some(last))),
            Some((first, last)) => step(first).zip(step(last).map(Some)),
        };
        let (first, last) =
            ends.with_context(words::bad_steps).with_context(|| words::given("--step", text))?;
        Ok(StepRange { text: text.into(), first, last })
    }

    pub fn ending_by(&self, last_step: BigUint) -> RangeInclusive<BigUint> {
        self.first.clone()..=self.last.clone().unwrap_or(last_step)
    }
}

/// Stands in for any number too large to be a step, which could take long to work out.
fn beyond_every_step() -> BigUint {
    BigUint::ONE << (2 * MAX_DISKS)
}

/// A decimal, a power (`2^63`), or a power and a little more or less (`2^63+1`).
fn step(text: &str) -> Option<BigUint> {
    let Some((base, rest)) = text.split_once('^') else {
        return decimal(text);
    };
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let (base, exponent) = (decimal(base)?, u32::try_from(decimal(exponent)?).unwrap_or(u32::MAX));
    let too_large = base.bits().saturating_sub(1) * u64::from(exponent) > 2 * u64::from(MAX_DISKS);
    let power = if too_large { beyond_every_step() } else { base.pow(exponent) };
    match offset.split_at_checked(1) {
        None => Some(power),
        Some(("+", more)) => Some(power + decimal(more)?),
        Some((_, less)) => Some(&power - decimal(less)?.min(power.clone())),
    }
}

fn decimal(text: &str) -> Option<BigUint> {
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    // `3,5` is more likely a list of two steps than step 35.
    let in_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    let digits = text.replace([',', '_'], "");
    let numeric = digits.bytes().all(|byte| byte.is_ascii_digit());
    if !(in_thousands && numeric && text.starts_with(|c: char| c.is_ascii_digit())) {
        return None;
    }
    if digits.trim_start_matches('0').len() > MAX_DISKS as usize {
        return Some(beyond_every_step());
    }
    digits.parse().ok()
}

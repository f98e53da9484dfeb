//! `hanoi check --batch`: JSON Lines in, with a list in each record, and JSON Lines out.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, ensure};
use hanoi::check::{Checker, Unreadable};

use super::fields;
use crate::args::terms::Terms;
use crate::cause::{Cause, Problem};
use crate::report::outcome::{Judged, Outcome};
use crate::report::{Fields, Reporter};
use crate::words;

/// Records take longer to judge than the lines of one list do.
pub const BYTES_WORTH_A_BAR: u64 = 4 << 20;
const LONGEST_RECORD: u64 = 64 << 20;

pub struct Batch<'a> {
    pub flags: &'a Terms,
    /// The one for the flags, which keeps the searches for all the records.
    pub checker: &'a Checker,
    pub field: &'a str,
}

impl Batch<'_> {
    /// Gives the problem of an `input` that is empty or breaks off. It fails only if it cannot write.
    pub fn grade(&self, input: impl Read, reporter: &mut Reporter) -> io::Result<Option<Problem>> {
        let (mut input, mut line, mut records) = (BufReader::new(input), Vec::new(), 0);
        for number in 1.. {
            match read_record(&mut input, &mut line) {
                Err(error) => return Ok(Some(Unreadable::Io(error).into())),
                Ok(0) => break,
                Ok(_) if line.trim_ascii().is_empty() => continue,
                Ok(_) => self.judge(&line, number, reporter)?,
            }
            records += 1;
            // The array's other lines would only be as many errors.
            if records == 1 && fields::opens_an_array(&line) && !line.trim_ascii().ends_with(b"]") {
                break;
            }
        }
        Ok((records == 0).then(|| Cause::NoRecords.into()))
    }

    fn judge(&self, line: &[u8], number: u64, reporter: &mut Reporter) -> io::Result<()> {
        // As far as the record can be read, its fields pass through and its disks are given.
        let (mut others, mut terms) = (Fields::new(), self.flags.clone());
        let mut check = || -> Result<_> {
            ensure!(!is_too_long(line), words::long_record());
            others = fields::parse(line)?;
            let reply = fields::take_the_reply(&mut others, self.field);
            terms = fields::overriding(self.flags, &others)?;
            let checker = terms.checker()?.sharing_searches_with(self.checker);
            let reply = reply?;
            // With no size, a solution for too few disks would pass.
            Ok(terms.given_disks().map(|_| checker.check_reply(reply.as_bytes())))
        };
        let (result, line) = match check() {
            Ok(Some(checked)) => (checked.map_err(Problem::from), None),
            Ok(None) => (Err(Cause::NoSize(number).into()), Some(number)),
            Err(error) => (Err(Cause::BadRecord(number, error).into()), Some(number)),
        };
        reporter.add_record(
            &others,
            &Outcome::of_one(Judged { line, disks: terms.given_disks(), ..Judged::new(result) }),
        )
    }
}

/// Reads a line, of which it keeps no more than the longest record.
fn read_record(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<usize> {
    line.clear();
    let bytes = input.take(LONGEST_RECORD).read_until(b'\n', line)?;
    if is_too_long(line) {
        input.skip_until(b'\n')?;
    }
    Ok(bytes)
}

fn is_too_long(line: &[u8]) -> bool {
    line.len() as u64 == LONGEST_RECORD && !line.ends_with(b"\n")
}

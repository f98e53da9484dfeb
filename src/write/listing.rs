//! What is to be written, and the choice of a writer for it.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::{Picture, Template, Trace, fast, plain};
use crate::puzzle::Names;
use crate::solve::{Solution, Steps};

/// A solution, or some steps of it, ready to be measured or written.
///
/// ```
/// use hanoi::puzzle::Names;
/// use hanoi::solve::Solution;
/// use hanoi::write::Listing;
///
/// let solution = Solution::between(&"64..1//".parse()?, &"//64..1".parse()?)?;
/// let (template, names, mut text) = ("en".parse()?, Names::default(), Vec::new());
/// let middle = 1u64 << 63;
/// let listing = Listing::new(&solution, &template, &names).steps(middle.into()..=middle.into())?;
/// listing.write(&mut text)?;
/// assert_eq!(text, b"Step 9223372036854775808: move disk 64 from A to C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Listing<'a> {
    pub(super) solution: &'a Solution,
    pub(super) template: &'a Template,
    pub(super) names: &'a Names,
    pub(super) steps: Steps,
    pub(super) picture: Option<Picture<'a>>,
    pub(super) trace: Option<Trace<'a>>,
}

/// The range given to [`Listing::steps`] is backward, or not within the solution.
#[derive(Debug, thiserror::Error)]
#[error("steps count up from 1, and the last step is {last}")]
pub struct NoSuchSteps {
    last: BigUint,
}

impl<'a> Listing<'a> {
    /// Every move of `solution`, a line each.
    pub fn new(solution: &'a Solution, template: &'a Template, names: &'a Names) -> Listing<'a> {
        let steps = BigUint::ONE..=solution.length();
        Listing { solution, template, names, steps, picture: None, trace: None }
    }

    /// Keeps only these steps. The earlier ones are never enumerated.
    pub fn steps(self, steps: RangeInclusive<BigUint>) -> Result<Listing<'a>, NoSuchSteps> {
        let last = self.solution.length();
        if steps.is_empty() || *steps.start() == BigUint::ZERO || *steps.end() > last {
            return Err(NoSuchSteps { last });
        }
        Ok(Listing { steps, ..self })
    }

    /// Draws the pegs before the first move and after each one.
    pub fn show(self, picture: Picture<'a>) -> Listing<'a> {
        Listing { picture: Some(picture), ..self }
    }

    /// Sets the moves among the calls that make them.
    pub fn trace(self, trace: Trace<'a>) -> Listing<'a> {
        Listing { trace: Some(trace), ..self }
    }

    /// How many steps it covers.
    pub fn moves(&self) -> BigUint {
        self.steps.end() + 1u8 - self.steps.start()
    }

    /// Writes it in large blocks of whole lines, so `out` needs no buffer.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(header) = self.header() {
            out.write_all(format!("{header}\n").as_bytes())?;
        }
        if self.picture.is_some() || self.template.shows_positions() {
            plain::write(self, out)
        } else {
            fast::write(self, out)
        }
    }

    /// The header belongs to step 1, so that neighbouring ranges join into the whole listing.
    pub(super) fn header(&self) -> Option<&str> {
        self.template.header.filter(|_| *self.steps.start() == BigUint::ONE)
    }
}

//! Whether a library that was not found is missing here, or only misspelt.

use crate::cause::Cause;
use crate::tester::source::is_one_slip_from;

/// The standard headers, modules and packages that a first program uses. Those that are one slip away
/// from a real library, as `malloc.h` is from Turbo C's `alloc.h`, are left out.
const STANDARD: &str = "stdio.h stdlib.h string.h math.h time.h stdbool.h conio.h windows.h \
    iostream iomanip cstdio cstdlib cstring cmath string vector stack algorithm bits/stdc++.h \
    math time random turtle collections functools itertools typing readline \
    java.util java.io java.lang java.math";

/// The cause of a failure to find the library with this `name`.
pub fn missing(name: &str) -> Cause {
    // Java names a class with its package.
    let package = name.rsplit_once('.').map_or(name, |it| it.0);
    // On Windows, `Stdio.h` is no slip.
    let is_misspelt = |written: &str, right| is_one_slip_from(&written.to_lowercase(), right);
    let misspelt = STANDARD.split_whitespace().find_map(|right| {
        let written = if right.starts_with("java.") { package } else { name };
        is_misspelt(written, right).then(|| Cause::Misspelt(written.into(), right))
    });
    misspelt.unwrap_or_else(|| Cause::MissingLibrary(name.into()))
}

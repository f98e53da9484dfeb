//! Bytes to text.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// In bytes: so much of an input shows its encoding. Guessing is far slower than checking.
const TELLING_BYTES: u64 = 16 << 10;
/// A few lines fit several encodings, and most of ours that are not UTF-8 come from China.
const LIKELIEST_COUNTRY: &[u8] = b"cn";

/// A BOM decides, or else the encoding that was `given`, or else a guess.
pub fn text(mut input: impl Read, given: Option<&'static Encoding>) -> io::Result<impl Read> {
    let mut start = Vec::new();
    let is_all =
        input.by_ref().take(TELLING_BYTES).read_to_end(&mut start)? < TELLING_BYTES as usize;
    let encoding = given.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&start, false);
        detector.guess(Some(LIKELIEST_COUNTRY), Utf8Detection::Allow)
    });
    // A terminal would wait for more after its end.
    let rest = input.take(if is_all { 0 } else { u64::MAX });
    Ok(decoded(Cursor::new(start).chain(rest), encoding))
}

/// JSON Lines, which are UTF-8 unless a BOM or the user says otherwise. Nothing is read ahead.
pub fn records(input: impl Read, given: Option<&'static Encoding>) -> impl Read {
    decoded(input, given.unwrap_or(UTF_8))
}

fn decoded(input: impl Read, encoding: &'static Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding).filter(|&it| it != UTF_8))
        .bom_override(true)
        .utf8_passthru(encoding == UTF_8)
        .strip_bom(true)
        .build(input)
}

/// All of a short text.
pub fn whole(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    text(input, None)?.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// A tool's messages, which may be in the system's encoding around quoted lines in UTF-8.
pub fn messages(bytes: &[u8]) -> io::Result<String> {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let others =
        whole(&Vec::from_iter(lines().filter(|it| str::from_utf8(it).is_err())).concat()[..])?;
    let mut others = others.split_inclusive('\n');
    Ok(lines()
        .map(|line| str::from_utf8(line).ok().or_else(|| others.next()).unwrap_or_default())
        .collect())
}

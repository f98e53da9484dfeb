//! Java wants a file named after its public class, and is started by the class that has `main`.

use std::fs;
use std::path::{Path, PathBuf};

use super::source::{Source, files_in};

/// What a class file holds if the class has a `main`: the method's name with its length, and its type.
const SIGNS_OF_MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];
/// In folders: no package's name has more parts.
const DEEPEST: usize = 20;

/// The public class, or else the first. One within another does not count.
pub fn outer_class(source: &Source) -> Option<&str> {
    let (mut depth, mut is_public, mut first) = (0, false, None);
    for two in source.code().windows(2) {
        match two[0] {
            "{" => (depth, is_public) = (depth + 1, false),
            "}" => depth -= 1,
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" if is_public => return Some(two[1]),
            "class" if depth == 0 => first = first.or(Some(two[1])),
            _ => {}
        }
    }
    first
}

/// All that it declares, the outer one first.
pub fn classes(source: &Source) -> Vec<&str> {
    let code = source.code();
    let declared = code.windows(2).filter(|two| two[0] == "class").map(|two| two[1]);
    outer_class(source).into_iter().chain(declared).collect()
}

/// Its `package` statement, or nothing.
pub fn package_of(source: &Source) -> String {
    match &source.code()[..] {
        ["package", rest @ ..] => {
            format!(
                "package {};",
                String::from_iter(rest.iter().copied().take_while(|&it| it != ";"))
            )
        }
        _ => String::new(),
    }
}

/// The full name of one of the `wanted` classes that has a `main`, among those built in a `folder`.
pub fn main_class(folder: &Path, wanted: &[&str]) -> Option<String> {
    let has_a_main = |path: &Path| {
        let bytes = fs::read(path).unwrap_or_default();
        SIGNS_OF_MAIN.iter().all(|sign| memchr::memmem::find(&bytes, sign).is_some())
    };
    let classes = files_in(folder, DEEPEST).into_iter();
    let startable = classes.filter(|it| it.extension() == Some("class".as_ref()) && has_a_main(it));
    let place = |file: &PathBuf| {
        let name = file.file_stem()?.to_str()?.rsplit('$').next()?;
        wanted.iter().position(|it| *it == name)
    };
    let class = startable.filter_map(|it| Some((place(&it)?, it))).min()?.1.with_extension("");
    let parts = class.strip_prefix(folder).ok()?.iter().map(|it| it.to_string_lossy());
    Some(Vec::from_iter(parts).join("."))
}

#[cfg(test)]
mod tests {
    use super::super::source::tests::source;
    use super::*;

    #[test]
    fn the_outer_class_is_found_among_comments_and_other_classes() {
        for (text, class) in [
            ("package a;\n\npublic class Towers{\n  public static class Peg {}\n}", Some("Towers")),
            ("/*\npublic class Older {}\n*/\npublic final class 汉诺塔 {}", Some("汉诺塔")),
            ("class Peg { public class Disk {} } public\nclass Main// comment", Some("Main")),
            ("class Main { public static void main(String[] a) {} }", Some("Main")),
            ("static void hanoi() {}", None),
        ] {
            assert_eq!(outer_class(&source(text)), class);
        }
    }
}

//! Java wants a file named after its public class, and is started by the class that has `main`.

use super::Source;

/// Each word with the number of braces that are open before it.
fn with_depths(source: &Source) -> impl Iterator<Item = (i32, usize)> {
    source.places().scan(0, |depth, at| {
        let before = *depth;
        *depth += i32::from(source.word(at) == "{") - i32::from(source.word(at) == "}");
        Some((before, at))
    })
}

/// Whether it has its `main` in no class, as Java 25 allows. One brace too many does that too.
pub fn is_compact(source: &Source) -> bool {
    let is_balanced = source.places_of("{").count() == source.places_of("}").count();
    let is_its_main = |(depth, at)| depth == 0 && source.words(at..at + 2) == ["main", "("];
    is_balanced && with_depths(source).any(is_its_main)
}

/// The public class, or else the first. One within another does not count.
pub fn outer_class(source: &Source) -> Option<&str> {
    if is_compact(source) {
        return None;
    }
    let (mut is_public, mut first) = (false, None);
    for (depth, at) in with_depths(source) {
        match source.word(at) {
            "{" => is_public = false,
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" if is_public => {
                return Some(source.word(at + 1));
            }
            "class" if depth == 0 => first = first.or(Some(source.word(at + 1))),
            _ => {}
        }
    }
    first
}

/// All that it declares, the outer one first.
pub fn classes(source: &Source) -> Vec<&str> {
    let declared = source.places_of("class").map(|at| source.word(at + 1));
    outer_class(source).into_iter().chain(declared).collect()
}

/// Its `package` statement, or nothing.
pub fn package_of(source: &Source) -> &str {
    let end = source.places_of(";").next().filter(|_| source.word(0) == "package");
    end.map_or("", |end| source.text_of(0..end + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tester::source::source;

    #[test]
    fn the_outer_class_is_found_among_comments_and_other_classes() {
        for (text, class) in [
            ("package a;\n\npublic class Towers{\n  public static class Peg {}\n}", Some("Towers")),
            ("/*\npublic class Older {}\n*/\npublic final class 汉诺塔 {}", Some("汉诺塔")),
            ("class Peg { public class Disk {} } public\nclass Main// comment", Some("Main")),
            ("class Main { public static void main(String[] a) {} }", Some("Main")),
            ("static void hanoi() {}", None),
            ("class Peg {} void main() {}", None),
        ] {
            assert_eq!(outer_class(&source("a.java", text)), class);
        }
    }
}

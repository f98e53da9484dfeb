//! What the program says, in Chinese and in English.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use std::ffi::OsString;
use std::fmt::Display;
use std::sync::OnceLock;

use clap::ValueEnum;
use hanoi::write::Template;

/// Defines a function for each phrase. One that lacks a language does not compile.
macro_rules! phrases {
    ($($name:ident($($arg:ident: $type:ty),*) {
        zh: $zh:literal $(, $zh_arg:expr)*;
        en: $en:literal $(, $en_arg:expr)*;
    })*) => {
        $(pub fn $name($($arg: $type),*) -> String {
            match $crate::words::lang() {
                $crate::words::Lang::Zh => format!($zh $(, $zh_arg)*),
                $crate::words::Lang::En => format!($en $(, $en_arg)*),
            }
        })*
    };
}

/// The same for one sentence, where it stands in a table or a report beside what it is about.
macro_rules! say {
    ($zh:literal $(, $zh_arg:expr)*; $en:literal $(, $en_arg:expr)*) => {
        $crate::words::either(format!($zh $(, $zh_arg)*), format!($en $(, $en_arg)*))
    };
}
pub(crate) use say;

mod check;
pub mod duration;
mod errors;
mod library;
mod play;
pub mod rounded;
mod solve;
mod test;
mod trace;

pub use check::*;
pub use errors::*;
pub use play::*;
pub use solve::*;
pub use test::*;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    Zh,
    En,
}

impl Lang {
    /// The language of a tag such as `zh`, `en-US` or `zh_CN.UTF-8`.
    pub fn tagged(tag: &str) -> Option<Lang> {
        Lang::from_str(tag.split(['-', '_', '.']).next()?, true).ok()
    }

    /// The language whose preset this template is.
    pub fn of_a_preset(template: &Template) -> Option<Lang> {
        [Lang::Zh, Lang::En].into_iter().find(|lang| lang.template() == *template)
    }

    /// The preset that writes moves in this language.
    pub fn template(self) -> Template {
        let name = self.to_possible_value().expect("no language is hidden");
        name.get_name().parse().expect("each language has a preset")
    }

    fn pick<T>(self, zh: T, en: T) -> T {
        if self == Lang::Zh { zh } else { en }
    }
}

static LANG: OnceLock<Lang> = OnceLock::new();

/// Looks for `--lang` ahead of the parser, whose help and errors are already in that language.
pub fn choose_lang(args: &[OsString]) {
    // What follows `--` is the command that `test` runs.
    let own = args.iter().take_while(|&arg| arg != "--");
    let words: Vec<&str> = own.filter_map(|arg| arg.to_str()).collect();
    let after_the_flag = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let values = words.iter().filter_map(|word| word.strip_prefix("--lang=")).chain(after_the_flag);
    if let Some(asked) = values.filter_map(Lang::tagged).next_back() {
        LANG.get_or_init(|| asked);
    }
}

/// The language asked for, or else that of `HANOI_LANG`, or else the system's.
pub fn lang() -> Lang {
    *LANG.get_or_init(|| {
        let setting = std::env::var("HANOI_LANG").ok().filter(|value| !value.is_empty());
        setting
            .or_else(sys_locale::get_locale)
            .and_then(|tag| Lang::tagged(&tag))
            .unwrap_or(Lang::En)
    })
}

/// Whichever of the two belongs to the language.
pub fn either<T>(zh: T, en: T) -> T {
    lang().pick(zh, en)
}

pub fn colon() -> &'static str {
    either("：", ": ")
}

pub fn comma() -> &'static str {
    either("，", ", ")
}

pub fn semicolon() -> &'static str {
    either("；", "; ")
}

/// English for a number of things: `1 move`, `7 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Chinese for a peg in a sentence, where a bare number would read as an amount.
pub fn peg(name: &str) -> String {
    format!("{name}{}", if name.ends_with(|c: char| c.is_ascii_digit()) { "柱" } else { "" })
}

/// Chinese for "peg A", unless the name already says so.
pub fn the_peg(name: &str) -> String {
    format!("{name}{}", if name.contains(['柱', '杆', '塔']) { "" } else { "柱" })
}

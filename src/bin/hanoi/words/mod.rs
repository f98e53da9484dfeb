//! Everything the program says about the puzzle, in Chinese and in English.

use std::fmt::Display;

use hanoi::write::Template;

/// Defines a method of [`Lang`] for each phrase. One that lacks a language does not compile.
macro_rules! phrases {
    ($($name:ident($($arg:ident: $type:ty),*) {
        zh: $zh:literal $(, $zh_arg:expr)*;
        en: $en:literal $(, $en_arg:expr)*;
    })*) => {
        impl Lang {
            $(pub fn $name(self, $($arg: $type),*) -> String {
                match self {
                    Lang::Zh => format!($zh $(, $zh_arg)*),
                    Lang::En => format!($en $(, $en_arg)*),
                }
            })*
        }
    };
}

mod check;
mod play;
mod solve;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Lang {
    Zh,
    En,
}

impl Lang {
    /// The preset that writes moves in this language.
    pub fn template(self) -> Template {
        let name = match self {
            Lang::Zh => "zh",
            Lang::En => "en",
        };
        name.parse().expect("each language has a preset")
    }

    /// The language asked for, or else the system's.
    pub fn chosen(asked: Option<Lang>) -> Lang {
        asked.unwrap_or_else(|| match sys_locale::get_locale() {
            Some(locale) if locale.starts_with("zh") => Lang::Zh,
            _ => Lang::En,
        })
    }
}

/// English for a number of things: `1 move`, `7 moves`.
fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

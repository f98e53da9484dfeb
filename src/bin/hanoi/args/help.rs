//! Printing the help. clap would break an example in two, and Chinese only inside its flags, so the
//! lines are wrapped here.

use std::env;
use std::io::{self, IsTerminal, Write};

use anstream::adapter::strip_str;
use textwrap::core::display_width;

use crate::output::style;
use crate::words;

/// In columns. With less room beside its option, a description goes under it.
const NARROWEST_DESCRIPTION: usize = 36;
const INDENT_UNDER_AN_OPTION: usize = 10;

pub fn print(help: &str) -> io::Result<()> {
    let window = io::stdout().is_terminal().then(style::window_columns).flatten();
    let columns = window.or_else(|| env::var("COLUMNS").ok()?.parse().ok());
    let lines = help.lines().map(|line| laid_out(line, columns.unwrap_or(style::PAGE_COLUMNS)));
    anstream::stdout().write_all(lines.collect::<String>().as_bytes())
}

fn laid_out(line: &str, columns: usize) -> String {
    if strip_str(line).to_string().ends_with(':') {
        return line.replace(':', words::colon().trim_end()) + "\n";
    }
    // Two spaces part an option or an example from its description.
    let (head, description) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
    let is_a_bare_example = description.starts_with("hanoi ");
    if is_a_bare_example || display_width(line) <= columns {
        return format!("{line}\n");
    }
    let mut indent = display_width(head);
    let mut text = head.to_owned();
    let lines_in = |indent: usize| style::wrapped(description, columns.saturating_sub(indent));
    let is_too_narrow = indent + NARROWEST_DESCRIPTION > columns
        || lines_in(indent).iter().any(|it| indent + display_width(it) > columns);
    if indent > INDENT_UNDER_AN_OPTION && is_too_narrow {
        indent = INDENT_UNDER_AN_OPTION;
        text = format!("{}\n{:indent$}", head.trim_end(), "");
    }
    text + &lines_in(indent).join(&format!("\n{:indent$}", "")) + "\n"
}

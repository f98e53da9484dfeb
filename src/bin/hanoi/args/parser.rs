//! clap's parser, in the user's language.

use clap::{Arg, ArgAction, CommandFactory};
use clap_complete::Shell;
use hanoi::write::Template;

use super::Args;
use crate::words::either;

/// The id of `-h` before any command, where it gives one screen and not the whole help.
pub const BRIEF_HELP: &str = "brief_help";

/// The parser, with none of clap's English left in its help.
pub fn parser() -> clap::Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let brief_help = Arg::new(BRIEF_HELP).short('h').action(ArgAction::SetTrue);
    let whole = Args::command()
        .arg(version.help(either("显示版本", "Print the version")))
        .arg(brief_help.help(either("显示简要的帮助", "Print a short help")));
    translated(whole, None).mut_subcommands(|command| translated(command, Some('h')))
}

fn translated(command: clap::Command, short_for_help: Option<char>) -> clap::Command {
    let help = Arg::new("help").short(short_for_help).long("help").action(ArgAction::Help);
    // A command with an opening of its own has it in place of the line that lists it.
    let opening = if command.get_before_help().is_some() { "{before-help}" } else { "{about}\n\n" };
    let usage = either("用法：", "Usage: ");
    command
        .disable_help_flag(true)
        .arg(help.help(either("显示帮助", "Print this help")))
        .subcommand_help_heading(either("命令", "Commands"))
        .help_template(format!("{opening}{usage}{{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_args(|arg| {
            let usual = match arg.is_positional() {
                true => either("参数", "Arguments"),
                false => either("选项", "Options"),
            };
            let is_added_here = ["help", "version", BRIEF_HELP].contains(&arg.get_id().as_str());
            let is_puzzle = arg.get_help_heading().is_some() && !is_added_here;
            let takes_values = arg.get_action().takes_values();
            let arg = arg.hide_possible_values(takes_values);
            if is_puzzle { arg } else { arg.help_heading(usual) }
        })
}

pub fn completions(shell: Shell) -> Vec<u8> {
    // The generator panics on a failed write, so it gets one that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_suggestions(parser()), "hanoi", &mut script);
    // PowerShell 5 reads a script without a BOM in the system's legacy encoding.
    let needs_a_bom = shell == Shell::PowerShell && !script.is_ascii();
    [if needs_a_bom { "\u{FEFF}".as_bytes() } else { b"" }, &script].concat()
}

/// Gives a shell the usual values of the options that take others too.
fn with_suggestions(command: clap::Command) -> clap::Command {
    command.mut_subcommands(with_suggestions).mut_args(|arg| match arg.get_id().as_str() {
        "format" => arg.value_parser(Vec::from_iter(Template::preset_names())),
        "lang" => arg.value_parser(["zh", "en"]),
        _ => arg,
    })
}

//! The commands, and the way from arguments to one whose values have all been checked.

mod check;
mod count;
mod list;
mod play;
mod test;

use std::ffi::OsString;

use anyhow::{Result, bail, ensure};
use clap::FromArgMatches;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap_complete::Shell;
use hanoi::puzzle::MAX_DISKS;
use hanoi::text::quote;

use self::check::Check;
use self::count::{CountCommand, CountForm};
use self::list::{Drawing, List};
use self::play::Play;
use self::test::Test;
use crate::args::ends::Ends;
use crate::args::number::{self, StepRange};
use crate::args::{self, Args, Command, PuzzleArgs, SolveArgs, help, values};
use crate::output::{Destination, OpenOutput};
use crate::report::Status;
use crate::words::{self, Lang};

pub enum Job {
    List(List),
    Count(CountCommand),
    Check(Check),
    Test(Test),
    Play(Play),
    Completions(Shell),
    /// The help or the version.
    Help(String),
}

impl Job {
    pub fn new(args: &[OsString]) -> Result<Job> {
        let with_a_name = [&["hanoi".into()], args].concat();
        let matches = match args::parser().try_get_matches_from(with_a_name) {
            Err(text) if !text.use_stderr() => {
                return Ok(Job::Help(text.render().ansi().to_string()));
            }
            Err(error) if error.kind() == ErrorKind::InvalidUtf8 => {
                let broken = args.iter().filter(|arg| arg.to_str().is_none());
                let quoted = Vec::from_iter(broken.map(|arg| quote(&arg.to_string_lossy())));
                bail!(words::not_text(&quoted.join(", ")));
            }
            matches => matches?,
        };
        if matches.get_flag(args::BRIEF_HELP) {
            return Ok(Job::Help(args::brief_help()));
        }
        let Args { command, solve, puzzle } = Args::from_arg_matches(&matches)?;
        let Some(command) = command else {
            return solving(solve, &puzzle);
        };
        // The puzzle's options may stand on either side of a command that has a puzzle.
        let misplaced = match command {
            Command::Completions { .. } => args::parser(),
            Command::Help { .. } => clap::Command::default(),
            _ => <SolveArgs as clap::Args>::augment_args(clap::Command::default()),
        };
        let is_given =
            |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
        if let Some(arg) = misplaced.get_arguments().find(|arg| is_given(arg.get_id().as_str())) {
            let name = arg.get_long().map_or("DISKS".into(), |long| format!("--{long}"));
            bail!(words::before_a_command(&name));
        }
        Ok(match command {
            Command::Check(args) => Job::Check(Check::new(args, puzzle)?),
            Command::Test(args) => Job::Test(Test::new(args, puzzle)?),
            Command::Play(args) => Job::Play(Play::new(args, puzzle)?),
            Command::Completions { shell, .. } => Job::Completions(shell),
            Command::Help { words } => Job::new(&[words, vec!["--help".into()]].concat())?,
        })
    }

    pub fn run(self) -> Result<Status> {
        match self {
            Job::List(list) => list.run()?,
            Job::Count(count) => count.run()?,
            Job::Check(check) => return check.run(),
            Job::Test(test) => return test.run(),
            Job::Play(play) => play.run()?,
            Job::Help(text) => OpenOutput::finished(help::print(&text))?,
            Job::Completions(shell) => OpenOutput::print(&args::completions(shell))?,
        }
        Ok(Status::Done)
    }
}

fn solving(args: SolveArgs, puzzle: &PuzzleArgs) -> Result<Job> {
    let ends = Ends::new(puzzle)?;
    let destination = Destination { path: args.output, force: args.force };
    let disks = args.disks.as_deref();
    if args.count {
        ensure!(!args.json || args.format.is_none(), words::conflict("--json", "--format"));
        let disks = disks.map(number::disks_to_count).transpose()?;
        let form = match &args.format {
            Some(text) => CountForm::Template(values::count_template(text)?),
            None if args.json => CountForm::Json,
            None => CountForm::Prose,
        };
        return Ok(Job::Count(CountCommand { disks, ends, form, destination }));
    }
    ensure!(!args.json, words::json_without_count());
    let format = args.format.as_deref().map(values::template).transpose()?;
    // A plain listing's bytes never follow the locale. A trace's calls do, and its moves with them.
    let trace = args.trace || args.depth.is_some();
    let lang = if trace { Some(words::lang()) } else { puzzle.lang.given };
    Ok(Job::List(List {
        disks: disks.map(number::disks_to_list).transpose()?,
        ends,
        steps: args.step.as_deref().map(StepRange::new).transpose()?,
        template: format.or(lang.map(Lang::template)),
        drawing: if args.svg { Some(Drawing::Svg) } else { args.show.then_some(Drawing::Text) },
        trace,
        depth: args.depth.map(|it| number::within("--depth", &it, 1..=MAX_DISKS)).transpose()?,
        destination,
    }))
}

//! From arguments to a job whose values have all been checked.

use anyhow::{Context, Result, bail, ensure};
use clap::CommandFactory;
use clap_complete::Shell;
use encoding_rs::Encoding;
use hanoi::check::Checker;
use hanoi::game::Game;
use hanoi::puzzle::Disk;
use hanoi::text::quote;
use hanoi::write::Template;

use crate::args::{Args, CheckArgs, Command, PlayArgs, PuzzleArgs, SolveArgs};
use crate::check::Check;
use crate::count::Count;
use crate::ends::Ends;
use crate::list::List;
use crate::number::{self, StepRange};
use crate::output::Destination;
use crate::play::Play;
use crate::words::Lang;

const DISKS_TO_PLAY: Disk = 4;

pub enum Job {
    List(List),
    Count(Count),
    Check(Check),
    Play(Play),
    Completions(Shell),
}

impl Job {
    pub fn new(Args { command, solve, puzzle }: Args) -> Result<Job> {
        let Some(command) = command else {
            return solving(solve, &puzzle);
        };
        if let Some(option) = first_given(&solve) {
            bail!("{option} cannot be used before a command; its own options come after it");
        }
        match command {
            Command::Check(args) => checking(args, puzzle),
            Command::Play(args) => playing(args, puzzle),
            Command::Completions { shell } => {
                ensure!(
                    puzzle == PuzzleArgs::default(),
                    "--from, --to, --names and --lang cannot be used with completions"
                );
                Ok(Job::Completions(shell))
            }
        }
    }
}

fn solving(args: SolveArgs, puzzle: &PuzzleArgs) -> Result<Job> {
    if let Some(word) = &args.disks
        && let Some(command) = command_like(word)
    {
        bail!("{} is not a number of disks or a command; did you mean '{command}'?", quote(word));
    }
    let (ends, lang) = (Ends::new(puzzle)?, Lang::chosen(puzzle.lang));
    let destination = Destination { path: args.output, force: args.force };
    let disks = args.disks.as_deref();
    if args.count {
        let disks = disks.map(number::disks_to_count).transpose()?;
        return Ok(Job::Count(Count { disks, ends, json: args.json, lang, destination }));
    }
    ensure!(!args.json, "--json goes with --count; for the moves as JSON, use --format jsonl");
    // Only an explicit language changes the format: a listing's bytes never follow the locale.
    let format = args.format.as_deref().map(template).transpose()?;
    Ok(Job::List(List {
        disks: disks.map(number::disks).transpose()?,
        ends,
        steps: args.step.as_deref().map(StepRange::new).transpose()?,
        template: format.or(puzzle.lang.map(Lang::template)).unwrap_or_default(),
        show: args.show,
        trace: args.trace,
        depth: args.depth.as_deref().map(number::depth).transpose()?,
        lang,
        destination,
    }))
}

fn checking(args: CheckArgs, earlier: PuzzleArgs) -> Result<Job> {
    let puzzle = args.puzzle.or(earlier);
    let ends = Ends::new(&puzzle)?;
    let disks = args.disks.as_deref().map(number::disks).transpose()?.or(ends.disks());
    let mut checker = match (disks, ends.pegs()) {
        (None, Some((from, to))) => Checker::tower(from, to),
        (disks, _) => {
            let (start, goal) = ends.positions(disks.expect("a position gives the disks"))?;
            Checker::between(start, goal)?
        }
    };
    if puzzle.names.is_some() {
        checker = checker.names(ends.names.clone());
    }
    if let Some(text) = &args.format {
        let exact = checker.template(template(text)?);
        checker = exact.with_context(|| format!("--format {}", quote(text)))?;
    }
    Ok(Job::Check(Check {
        files: if args.files.is_empty() { vec!["-".into()] } else { args.files },
        checker,
        names: ends.names,
        encoding: args.encoding.as_deref().map(encoding).transpose()?,
        optimal: args.optimal,
        json: args.json,
        lang: Lang::chosen(puzzle.lang),
    }))
}

fn playing(args: PlayArgs, earlier: PuzzleArgs) -> Result<Job> {
    let puzzle = args.puzzle.or(earlier);
    let ends = Ends::new(&puzzle)?;
    let disks = args.disks.as_deref().map(number::disks).transpose()?.or(ends.disks());
    let (start, goal) = ends.positions(disks.unwrap_or(DISKS_TO_PLAY))?;
    let (game, lang) = (Game::new(start, goal)?, Lang::chosen(puzzle.lang));
    Ok(Job::Play(Play { game, names: ends.names, watch: args.watch, lang }))
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).with_context(|| {
        format!("--encoding {}: expected a label such as gbk, big5 or utf-16le", quote(label))
    })
}

fn template(text: &str) -> Result<Template> {
    text.parse().with_context(|| format!("--format {}", quote(text)))
}

fn first_given(args: &SolveArgs) -> Option<&'static str> {
    let SolveArgs { disks, count, json, step, format, show, trace, depth, output, force } = args;
    let options = [
        ("DISKS", disks.is_some()),
        ("--count", *count),
        ("--json", *json),
        ("--step", step.is_some()),
        ("--format", format.is_some()),
        ("--show", *show),
        ("--trace", *trace),
        ("--depth", depth.is_some()),
        ("--output", output.is_some()),
        ("--force", *force),
    ];
    options.into_iter().find_map(|(name, given)| given.then_some(name))
}

/// The command that a mistyped word was meant to be.
fn command_like(word: &str) -> Option<String> {
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let all = Args::command();
    let mut names = all.get_subcommands().map(clap::Command::get_name);
    names.find(|name| strsim::jaro(&word.to_lowercase(), name) > 0.8).map(String::from)
}

//! From a submission to the words that start it.

use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::recipe::{Language, Step};
use super::scratch::Scratch;
use super::source::{LONGEST_FILE, Source};
use super::submission::Submission;
use super::{Program, Surroundings, failed_build, java, tool};
use crate::commands::test::run::{Ending, Limits};
use crate::report::outcome::Problem;
use crate::words;

/// Ample for a slow laptop's C++ compiler with a class's worth of others beside it.
const LIMITS: Limits = Limits { time: Duration::from_secs(120), output: 4 << 20, memory: 4 << 30 };
/// What the callers have in place of `{n}`, so that one build serves every size.
const SIZE_IN_A_CALL: &str = "hanoi_disks";
const EXECUTABLE: &str = "program";

/// A folder of headers that count only where the compiler has none of that name.
pub const STAND_INS: &str = "stand-ins";
const HEADERS: [(&str, &str); 6] = [
    ("conio.h", include_str!("stand_ins/conio.h")),
    ("iostream.h", include_str!("stand_ins/iostream.h")),
    ("tchar.h", include_str!("stand_ins/tchar.h")),
    ("stdafx.h", include_str!("stand_ins/stdafx.h")),
    ("pch.h", include_str!("stand_ins/stdafx.h")),
    ("SDKDDKVer.h", ""),
];

/// What comes before a source: its name, its text, and what a source that needs it has in it.
const PRELUDES: [(&str, &str, &str); 2] = [
    ("prelude.h", include_str!("stand_ins/prelude.h"), ""),
    ("secure.h", include_str!("stand_ins/secure.h"), "f_s"), // scanf_s, printf_s
];

pub struct Builder<'a> {
    submission: &'a Submission,
    scratch: Scratch,
}

/// Whether a build has the lenient flags, the stand-ins and the neighbouring sources.
#[derive(Clone, Copy, PartialEq)]
enum Help {
    Given,
    Withheld,
}

/// A compiler's warnings if it succeeded, and its errors if not.
type Compiled = Result<String, String>;

pub fn build(submission: &Submission, call: Option<&str>) -> Result<Program, Problem> {
    let Submission { recipe, entry, named_files, .. } = submission;
    let home = entry.path.parent().unwrap_or(&entry.path);
    let mut builder = Builder { submission, scratch: Scratch::new(home)? };
    for file in
        named_files.iter().filter(|it| it.metadata().is_ok_and(|it| it.len() <= LONGEST_FILE))
    {
        let is_a_header = file.extension().is_some_and(|it| it == "h" || it == "hpp");
        let content = if is_a_header { Source::read(file)?.text.into() } else { fs::read(file)? };
        builder.scratch.write(file.file_name().unwrap_or_default(), content)?;
    }
    let call = call.map(|it| it.replace("{n}", SIZE_IN_A_CALL));
    let warnings = match &recipe.build {
        Some(step) => builder.compile_somehow(step, call.as_deref())?,
        None => String::new(),
    };
    let started = builder.what_is_started(call.as_deref())?;
    Ok(Program {
        command_lines: match &recipe.start {
            Some(step) => tool::command_lines(step, &started),
            None => vec![started],
        },
        surroundings: Surroundings::Scratch(builder.scratch, Some(recipe)),
        warnings,
    })
}

impl Builder<'_> {
    /// Neither a stand-in nor a neighbour may fail a source that builds without them.
    fn compile_somehow(&mut self, step: &Step, call: Option<&str>) -> Result<String, Problem> {
        let errors = match self.compile(step, call, Help::Given)? {
            Ok(warnings) => return Ok(warnings),
            Err(errors) => errors,
        };
        let Submission { recipe, companions, entry, .. } = self.submission;
        let had_help = recipe.language == Language::Native || !companions.is_empty();
        if had_help && let Ok(warnings) = self.compile(step, call, Help::Withheld)? {
            return Ok(warnings);
        }
        let is_sound =
            |it: Compiled| it.err().is_none_or(|errors| failed_build::lacks_a_main(&errors));
        if call.is_some() && is_sound(self.compile(step, None, Help::Given)?) {
            return Err(failed_build::of_the_call(&errors));
        }
        Err(failed_build::explained(&errors, entry))
    }

    fn compile(
        &mut self,
        step: &Step,
        call: Option<&str>,
        help: Help,
    ) -> Result<Compiled, Problem> {
        let Submission { recipe, companions, .. } = self.submission;
        let is_helped = help == Help::Given;
        let companions = if is_helped { &companions[..] } else { &[] };
        let mut arguments =
            Vec::from_iter(step.lenient.iter().filter(|_| is_helped).map(OsString::from));
        arguments.extend(match recipe.language {
            Language::Java => self.java_sources(companions, call)?,
            _ => self.native_sources(companions, call, help)?,
        });
        let lines = tool::command_lines(step, &arguments);
        let ran = super::start(&lines, "", LIMITS, Some(&self.scratch), |command| {
            // A compiler that is stopped leaves its own scratch files too.
            command.env("TMPDIR", &self.scratch.path);
        });
        let ran = ran.map_err(|problem| match recipe.language {
            Language::Native => Problem { details: vec![words::get_a_compiler()], ..problem },
            _ => problem,
        })?;
        match ran.ending {
            Ending::Exited(status) if status.success() => Ok(Ok(ran.errors)),
            Ending::OutOfTime => {
                Err(Problem::unreadable("cannot_run", words::build_took_too_long()))
            }
            _ => Ok(Err(ran.errors)),
        }
    }

    /// Writes those that may be wanted, since all of them would slow a class down.
    fn stand_ins(&self) -> Result<Vec<OsString>, Problem> {
        let Submission { entry, companions, named_files, .. } = self.submission;
        let is_alone = companions.is_empty() && named_files.is_empty();
        let may_want = |text: &str| !is_alone || entry.text.contains(text);
        let mut arguments = vec!["-idirafter".into(), STAND_INS.into()];
        // One of them may include another.
        if HEADERS.iter().any(|(name, _)| may_want(name)) {
            for (name, text) in HEADERS {
                self.scratch.write(Path::new(STAND_INS).join(name), text)?;
            }
        }
        for (name, text, _) in PRELUDES.into_iter().filter(|(.., sign)| may_want(sign)) {
            let file = format!("{STAND_INS}/{name}");
            self.scratch.write(&file, text)?;
            arguments.extend(["-include".into(), file.into()]);
        }
        Ok(arguments)
    }

    /// The copies have plain names, which no tool takes for an option or trips over.
    fn native_sources(
        &mut self,
        companions: &[Source],
        call: Option<&str>,
        help: Help,
    ) -> Result<Vec<OsString>, Problem> {
        let Submission { recipe, entry, .. } = self.submission;
        let mut arguments = if help == Help::Given { self.stand_ins()? } else { Vec::new() };
        for (number, source) in [entry].into_iter().chain(companions).enumerate() {
            let copy = format!("source-{number}.{}", recipe.extensions[0]);
            // Only Visual Studio takes `void main` in C++, and in C it ends with any exit code.
            let mut text = source.with_replaced("void", Some("main"), "int").text;
            if let Some(call) = call.filter(|_| number == 0) {
                // The caller has the `main` now, and the source's own is never called.
                let caller = recipe.caller.1.replace("{call}", call);
                text = format!("#define main hanoi_own_main\n#line 1\n{text}\n{caller}");
            }
            self.scratch.write(&copy, text)?;
            self.scratch.note_a_copy(&copy, source.name());
            let home = source.path.parent().unwrap_or(&source.path);
            arguments.extend([copy.into(), "-iquote".into(), home.into()]);
        }
        let executable = Path::new(EXECUTABLE).with_extension(EXE_EXTENSION);
        arguments.extend(["-o".into(), executable.into(), "-lm".into()]);
        Ok(arguments)
    }

    /// Each has a folder of its own, since two packages may have a class of one name.
    fn java_sources(
        &mut self,
        companions: &[Source],
        call: Option<&str>,
    ) -> Result<Vec<OsString>, Problem> {
        let Submission { recipe, entry, .. } = self.submission;
        let mut arguments = Vec::new();
        for (number, source) in [entry].into_iter().chain(companions).enumerate() {
            let name = format!("{}.java", java::outer_class(source).unwrap_or(EXECUTABLE));
            let copy = Path::new(&format!("source-{number}")).join(name);
            // The caller inherits from the class, and has to reach its methods.
            let opened = || {
                source.with_replaced("private", None, "").with_replaced("final", Some("class"), "")
            };
            self.scratch
                .write(&copy, call.map_or_else(|| source.text.clone(), |_| opened().text))?;
            self.scratch.note_a_copy(&copy.to_string_lossy(), source.name());
            arguments.push(copy.into());
        }
        if let Some(call) = call {
            let (name, text) = recipe.caller;
            let text = text.replace("{class}", java::outer_class(entry).unwrap_or("Object"));
            self.scratch.write(name, java::package_of(entry) + &text.replace("{call}", call))?;
            arguments.push(name.into());
        }
        Ok(arguments)
    }

    fn what_is_started(&self, call: Option<&str>) -> Result<Vec<OsString>, Problem> {
        let (Submission { recipe, entry, .. }, scratch) = (self.submission, &self.scratch);
        let (callers_name, callers_text) = recipe.caller;
        Ok(match (recipe.language, call) {
            (Language::Native, _) => {
                vec![scratch.path.join(EXECUTABLE).with_extension(EXE_EXTENSION).into()]
            }
            (Language::Script, None) => vec![entry.path.clone().into()],
            (Language::Script, Some(call)) => {
                scratch.write(callers_name, callers_text)?;
                scratch.write("call.txt", call)?;
                vec![callers_name.into(), entry.path.clone().into()]
            }
            (Language::Java, _) => {
                let caller = call.map(|_| vec![callers_name.trim_end_matches(".java")]);
                let class =
                    java::main_class(&scratch.path, &caller.unwrap_or(java::classes(entry)));
                let libraries = env::var_os("CLASSPATH").unwrap_or_default();
                let folders = [".".into()].into_iter().chain(env::split_paths(&libraries));
                let folders = env::join_paths(folders).expect("they were split at the same sign");
                vec!["-cp".into(), folders, class.ok_or_else(failed_build::no_main)?.into()]
            }
        })
    }
}

//! Building C and C++, in the dialects that courses teach.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use regex::regex;

use super::recipe::Step;
use super::{Builder, EXECUTABLE, Help};
use crate::cause::Problem;
use crate::decode;
use crate::tester::diagnose::compiler::STAND_INS;
use crate::tester::source::{Edit, Function, Language, Source, Submission};

/// Headers that stand in for those of other compilers. They count only where the compiler has none of that name.
const HEADERS: [(&str, &str); 9] = [
    ("bits/stdc++.h", include_str!("stand_ins/stdc++.h")),
    ("conio.h", include_str!("stand_ins/conio.h")),
    ("iostream.h", include_str!("stand_ins/iostream.h")),
    ("tchar.h", include_str!("stand_ins/tchar.h")),
    ("stdafx.h", include_str!("stand_ins/stdafx.h")),
    ("pch.h", include_str!("stand_ins/stdafx.h")),
    ("SDKDDKVer.h", ""),
    ("windows.h", include_str!("stand_ins/windows.h")),
    ("Windows.h", include_str!("stand_ins/windows.h")),
];

/// What comes before a source: its name, its text, and what a source that needs it has in it.
const PRELUDES: [(&str, &str, &str); 3] = [
    ("prelude.h", include_str!("stand_ins/prelude.h"), ""),
    ("secure.h", include_str!("stand_ins/secure.h"), "f_s"), // scanf_s, printf_s
    ("no_windows.h", include_str!("stand_ins/no_windows.h"), "getch"),
];

/// Clang traps where a function ends without its `return`, and refuses three things that GCC takes.
const LENIENT_CLANG: [&str; 4] = [
    "-fno-strict-return",
    "-Wno-register",
    "-Wno-c++11-narrowing",
    "-Wno-reserved-user-defined-literal",
];

/// C++23, 20, 17 and 14, by the names that compilers have taken for the longest.
const STANDARDS: [&str; 4] = ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++1z", "-std=gnu++1y"];

/// What a C++ compiler needs to be told.
#[derive(Clone, Copy, Default)]
struct CppCompiler {
    is_clang: bool,
    /// Whether it takes sources for C++98, as Apple's Clang did before 17, and Dev-C++'s GCC does.
    is_before_cpp11: bool,
}

impl Builder<'_> {
    pub(super) fn executable(&self) -> PathBuf {
        self.scratch.path.join(EXECUTABLE).with_extension(EXE_EXTENSION)
    }

    /// The copies have plain names, which no tool takes for an option or trips over.
    pub(super) fn native_arguments(
        &mut self,
        step: &Step,
        sources: &[&Source],
        call: Option<&str>,
        help: Help,
    ) -> Result<Vec<OsString>, Problem> {
        let is_cpp = self.submission.entry.language == Language::Cpp;
        let compiler = if is_cpp { self.cpp_compiler(step) } else { CppCompiler::default() };
        let mut arguments = Vec::new();
        if help == Help::WithTheNewestStandard {
            arguments.extend(self.newest_standard(step).map(OsString::from));
        } else if compiler.is_before_cpp11 {
            arguments.push(if compiler.is_clang { "-std=gnu++17" } else { "-std=gnu++11" }.into());
        }
        if help != Help::Withheld {
            let for_clang = LENIENT_CLANG.iter().filter(|_| compiler.is_clang);
            arguments.extend(step.lenient.iter().chain(for_clang).map(OsString::from));
            arguments.extend(self.stand_ins()?);
        }
        for (number, source) in sources.iter().enumerate() {
            let copy = format!("source-{number}.{}", if is_cpp { "cpp" } else { "c" });
            let mut text = in_the_standard_dialect(source, help);
            if let Some(call) = call.filter(|_| number == 0) {
                // The caller has the `main` now, and the source's own is never called.
                let caller = self.recipe.caller.1.replace("{call}", call);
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

    /// What kind of compiler this is, by the macros that it defines. It is asked once for a whole class.
    fn cpp_compiler(&self, step: &Step) -> CppCompiler {
        static KNOWN: OnceLock<CppCompiler> = OnceLock::new();
        let macros = || {
            let ran =
                self.run_the_compiler(step, &["-dM", "-E", "-x", "c++", "-"].map(OsString::from));
            decode::whole(ran.ok()?.printed().ok()?).ok()
        };
        *KNOWN.get_or_init(|| {
            let macros = macros().unwrap_or_default();
            CppCompiler {
                is_clang: macros.contains("#define __clang__"),
                is_before_cpp11: macros.contains("#define __cplusplus 1997"),
            }
        })
    }

    /// The option for the latest C++ that the compiler knows.
    fn newest_standard(&self, step: &Step) -> Option<&'static str> {
        static KNOWN: OnceLock<Option<&str>> = OnceLock::new();
        let is_known = |option: &&str| {
            let ran =
                self.run_the_compiler(step, &[option, "-E", "-x", "c++", "-"].map(OsString::from));
            ran.is_ok_and(|it| it.has_succeeded())
        };
        *KNOWN.get_or_init(|| STANDARDS.into_iter().find(is_known))
    }

    /// Writes the stand-ins that may be wanted, since all of them would slow a class down.
    fn stand_ins(&self) -> Result<Vec<OsString>, Problem> {
        let Submission { entry, companions, named_files, .. } = self.submission;
        let is_alone = companions.is_empty() && named_files.is_empty();
        let may_want = |text: &str| !is_alone || entry.text.contains(text);
        let mut arguments = vec!["-idirafter".into(), STAND_INS.into()];
        // One of them may include another.
        if HEADERS.iter().any(|(name, _)| may_want(name.trim_start_matches("bits/"))) {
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
}

/// A source's text without the habits that only some compilers take. Its lines keep their numbers.
fn in_the_standard_dialect(source: &Source, help: Help) -> String {
    let mut edits = Vec::from_iter(main_as_an_int(source));
    if source.language == Language::C && help == Help::Given {
        edits.extend(missing_prototypes(source));
    }
    let text = source.edited(edits).text;
    let with_slashes = |include: &regex::Captures| include[0].replace('\\', "/");
    regex!(r#"# *include *[<"][^>"\n]*"#).replace_all(&text, with_slashes).into()
}

/// Only Visual Studio takes `void main` in C++, and in C it ends with any exit code. Only GCC takes a
/// `main` with no type in C++.
fn main_as_an_int(source: &Source) -> Option<Edit> {
    let at = source.functions().into_iter().find(|it| it.name == "main")?.at;
    let has_no_type = [";", "}", ">", ""].contains(&source.word_before(at));
    match source.word_before(at) {
        "void" => Some(source.replacing(at - 1..at, "int")),
        _ => has_no_type.then(|| source.inserting_before(at, "int ")),
    }
}

/// Visual Studio lets any function be called above its definition, GCC some, and Clang fewer. So each such
/// function is declared at the start of those that call it above.
fn missing_prototypes(source: &Source) -> Vec<Edit> {
    let functions = source.functions();
    let is_undeclared = |it: &&Function| {
        let first_mention = source.places_of(it.name).next();
        ["void", "int"].contains(&source.word_before(it.at))
            && first_mention.is_some_and(|at| !source.has_a_type_before(at))
    };
    let mut edits = Vec::new();
    for function in functions.iter().filter(is_undeclared) {
        let header = source.words(function.at - 1..function.body.start - 1).join(" ");
        let around = |at: usize| {
            functions[..functions.partition_point(|it| it.at < at)]
                .last()
                .filter(|it| it.body.contains(&at))
        };
        let mut callers = Vec::from_iter(
            source.places_of(function.name).filter(|&at| at < function.at).filter_map(around),
        );
        callers.dedup_by_key(|it| it.at);
        edits.extend(
            callers
                .iter()
                .map(|it| source.inserting_after(it.body.start - 1, &format!("{header};"))),
        );
    }
    edits
}

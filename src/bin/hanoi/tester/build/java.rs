//! Building Java, and finding the class that starts it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Builder, EXECUTABLE};
use crate::cause::Problem;
use crate::tester::diagnose::compiler;
use crate::tester::source::{Source, files_in, java};

/// What a class file has in it if it has a `main`: that name, after its length.
const NAME_OF_MAIN: &[u8] = b"\x00\x04main";
/// The same for the type of the usual `main`. From Java 25 on, it may have no parameter.
const TYPE_OF_MAIN: &[u8] = b"([Ljava/lang/String;)V";

/// The source and the name of a class that starts another, and the file that says which.
const LAUNCHER: (&str, &str) = ("HanoiLauncher.java", include_str!("callers/HanoiLauncher.java"));
const LAUNCHER_CLASS: &str = "hanoi_launcher.HanoiLauncher";
const CLASS_TO_LAUNCH: &str = "main-class.txt";

impl Builder<'_> {
    /// Each source has a folder of its own, since two packages may have a class of one name.
    pub(super) fn java_arguments(
        &mut self,
        sources: &[&Source],
        call: Option<&str>,
    ) -> Result<Vec<OsString>, Problem> {
        let mut arguments = Vec::new();
        for (number, &source) in sources.iter().enumerate() {
            let name = format!("{}.java", java::outer_class(source).unwrap_or(EXECUTABLE));
            let copy = Path::new(&format!("source-{number}")).join(name);
            self.scratch
                .write(&copy, if call.is_some() { opened(source) } else { source.text.clone() })?;
            self.scratch.note_a_copy(&copy.to_string_lossy(), source.name());
            arguments.push(copy.into());
        }
        if let Some(call) = call {
            let (entry, (name, text)) = (&self.submission.entry, self.recipe.caller);
            let text = text.replace("{class}", java::outer_class(entry).unwrap_or("Object"));
            self.scratch
                .write(name, [java::package_of(entry), &text.replace("{call}", call)].concat())?;
            arguments.push(name.into());
        }
        if self.needs_a_launcher() {
            self.scratch.write(LAUNCHER.0, LAUNCHER.1)?;
            arguments.push(LAUNCHER.0.into());
        }
        Ok(arguments)
    }

    /// On Windows, `java` reads its arguments in the system's code page, which may have no Chinese.
    fn needs_a_launcher(&self) -> bool {
        let entry = &self.submission.entry;
        !(java::package_of(entry).is_ascii() && java::classes(entry).concat().is_ascii())
    }

    /// The arguments for `java`.
    pub(super) fn class_to_start(&self, makes_a_call: bool) -> Result<Vec<OsString>, Problem> {
        let wanted = match makes_a_call {
            true => vec![self.recipe.caller.0.trim_end_matches(".java")],
            false => [vec![EXECUTABLE], java::classes(&self.submission.entry)].concat(),
        };
        let mut class = main_class(&self.scratch.path, &wanted)
            .ok_or_else(|| compiler::without_a_main(self.submission))?;
        if self.needs_a_launcher() {
            self.scratch.write(CLASS_TO_LAUNCH, class)?;
            class = LAUNCHER_CLASS.into();
        }
        let libraries = env::var_os("CLASSPATH").unwrap_or_default();
        let folders = [".".into()].into_iter().chain(env::split_paths(&libraries));
        let folders = env::join_paths(folders).expect("they were split at the same sign");
        Ok(vec!["-cp".into(), folders, class.into()])
    }
}

/// The caller inherits from the class, and has to reach its methods.
fn opened(source: &Source) -> String {
    let final_classes = source.places_of("final").filter(|&at| source.word(at + 1) == "class");
    let in_the_way = source.places_of("private").chain(final_classes);
    source.edited(in_the_way.map(|at| source.replacing(at..at + 1, ""))).text
}

/// The full name of one of the `wanted` classes that has a `main`, among those built in a `folder`.
fn main_class(folder: &Path, wanted: &[&str]) -> Option<String> {
    let rank = |file: &PathBuf| {
        let name = file.file_name()?.to_str()?.strip_suffix(".class")?.rsplit('$').next()?;
        let place = wanted.iter().position(|it| *it == name)?;
        let bytes = fs::read(file).ok()?;
        let has = |sign| memchr::memmem::find(&bytes, sign).is_some();
        has(NAME_OF_MAIN).then(|| (!has(TYPE_OF_MAIN), place))
    };
    let startable = files_in(folder, |_| true).into_iter().filter_map(|it| Some((rank(&it)?, it)));
    let class = startable.min()?.1.with_extension("");
    let parts = class.strip_prefix(folder).ok()?.iter().map(|it| it.to_string_lossy());
    Some(Vec::from_iter(parts).join("."))
}

//! How each language's source becomes a program that runs.

use crate::tester::source::Language;

pub struct Recipe {
    pub language: Language,
    pub build: Option<Step>,
    /// Without one, what was built is an executable.
    pub start: Option<Step>,
    /// The environment variables that its tools need, beside those that any program does.
    pub variables: &'static [&'static str],
    /// The name and the text of the source that makes the call of `--call`.
    pub caller: (&'static str, &'static str),
}

/// The tools that may do a job, and what the first that is installed is given.
pub struct Step {
    /// An environment variable that names another tool.
    pub variable: Option<&'static str>,
    pub tools: &'static [&'static str],
    /// The sources, or what is to be started, follow these.
    pub arguments: &'static [&'static str],
    /// More of them, for the dialects that courses teach. A build that fails is tried without.
    pub lenient: &'static [&'static str],
}

/// On Windows, `python` and `python3` may only be advertisements for the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
const NATIVE_CALLER: (&str, &str) = ("caller.c", include_str!("callers/caller.c"));
/// These explain a crash in `scanf`, and a `=` that was meant to be `==`.
const WARNINGS: &[&str] = &["-Wformat", "-Wparentheses"];
/// From GCC 14 and Clang 16 on, much old C is an error without these.
const OLD_C: &[&str] = &[
    "-std=gnu11",
    "-fpermissive",
    "-Wno-implicit",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
];

const fn step(tools: &'static [&'static str], arguments: &'static [&'static str]) -> Step {
    Step { variable: None, tools, arguments, lenient: &[] }
}

const RECIPES: &[Recipe] = &[
    Recipe {
        language: Language::Python,
        build: None,
        // Without -B, it would write a cache into the learner's folder.
        start: Some(step(PYTHONS, &["-X", "utf8", "-B"])),
        variables: &[
            "PYTHONHOME",
            "PYTHONPATH",
            "PY_PYTHON",
            "VIRTUAL_ENV",
            "PYENV",
            "PYENV_HOME",
            "PYENV_ROOT",
            "PYENV_VERSION",
        ],
        caller: ("hanoi_caller.py", include_str!("callers/caller.py")),
    },
    Recipe {
        language: Language::C,
        build: Some(Step {
            variable: Some("CC"),
            lenient: OLD_C,
            ..step(&["cc", "gcc", "clang"], WARNINGS)
        }),
        start: None,
        variables: &[],
        caller: NATIVE_CALLER,
    },
    Recipe {
        language: Language::Cpp,
        build: Some(Step {
            variable: Some("CXX"),
            // `void main` may have a bare `return`.
            lenient: &["-fpermissive", "-Wno-return-type"],
            ..step(&["c++", "g++", "clang++"], WARNINGS)
        }),
        start: None,
        variables: &[],
        caller: NATIVE_CALLER,
    },
    Recipe {
        language: Language::Java,
        build: Some(step(&["javac"], &["-J-Duser.language=en", "-encoding", "UTF-8", "-d", "."])),
        // Left alone, the JVM lets garbage grow past the limit on memory.
        start: Some(step(
            &["java"],
            &["-Xmx768m", "-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
        )),
        variables: &["JAVA_HOME", "JENV_ROOT", "JENV_VERSION"],
        caller: ("HanoiCaller.java", include_str!("callers/HanoiCaller.java")),
    },
    Recipe {
        language: Language::JavaScript,
        build: None,
        start: Some(step(&["node", "nodejs"], &[])),
        variables: &["NODE_PATH", "NVM_BIN", "NVM_DIR", "NVM_HOME", "NVM_SYMLINK", "VOLTA_HOME"],
        caller: ("hanoi_caller.cjs", include_str!("callers/caller.cjs")),
    },
];

pub fn of(language: Language) -> &'static Recipe {
    RECIPES.iter().find(|it| it.language == language).expect("each language has a recipe")
}

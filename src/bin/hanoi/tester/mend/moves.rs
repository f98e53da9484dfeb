//! One move too many or too few, a move in the wrong place, and a move that misnames its disk.

use std::ops::Range;

use hanoi::check::RecursionPart::{BaseCase, DiskNumber, Move, Order};
use regex::{Regex, regex};

use super::{Mend, Recursion, lines, pegs};
use crate::tester::source::{Edit, Language, PegsNamed, is_a_string};
use crate::words::say;

pub fn too_many_or_too_few<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, body) = (it.outline.source, it.outline.function.body.clone());
    let ifs =
        body.filter(|&at| ["if", "elif"].contains(&source.word(at))).map(|at| source.if_at(at));
    let has_no_call =
        |branch: &Range<usize>| !branch.contains(&it.outline.smaller_calls[0].places.start);
    let other_branches =
        Vec::from_iter(ifs.flat_map(|it| [it.then, it.otherwise]).filter(has_no_call));
    let is_in_the_base =
        |named: &&PegsNamed| other_branches.iter().any(|it| it.contains(&named.pegs[0]));
    let is_between = |named: &&PegsNamed| it.outline.is_between_the_calls(named.pegs[0]);
    let in_the_base =
        Vec::from_iter(it.moves.iter().filter(|it| is_in_the_base(it) && !is_between(it)));
    let (between, elsewhere): (Vec<_>, Vec<_>) =
        it.moves.iter().filter(|it| !is_in_the_base(it) || is_between(it)).partition(is_between);

    let [first, second] = &it.outline.smaller_calls;
    let has_a_middle =
        (first.places.end..second.places.start).any(|at| it.roles.names.contains(&source.word(at)));
    if between.is_empty() && !has_a_middle {
        return Vec::from_iter(match (&elsewhere[..], &in_the_base[..]) {
            ([misplaced], _) => moved_between_the_calls(it, misplaced),
            ([], [model]) => copied_between_the_calls(it, model),
            _ => None,
        });
    }
    // A second statement that opens in another way is likely to keep a stack or a log.
    let opens_alike = |one: &PegsNamed, other: &PegsNamed| {
        source.word(one.statement.start) == source.word(other.statement.start)
    };
    let again = |moves: &[&PegsNamed]| match *moves {
        [one, other] if opens_alike(one, other) => {
            let is_right =
                one.pegs.map(|at| source.word(at)) == [it.roles.names[0], it.roles.names[2]];
            Some(if is_right { other } else { one }.statement.clone())
        }
        _ => None,
    };
    let outside =
        elsewhere.iter().filter(|it| between.first().is_some_and(|own| opens_alike(own, it)));
    let extra = outside.map(|it| it.statement.clone()).chain(again(&between)).map(|it| (Move, it));
    let mend = |(part, statement)| {
        let why = say!(
            "每次调用只亲自移动一个盘子，其余的交给递归调用，所以这条语句是多余的。";
            "Each call moves just one disk itself, and leaves the others to its recursive calls. So this statement is one too many."
        );
        it.mend(part, why, [lines::removing(source, statement)])
    };
    extra.chain(again(&in_the_base).map(|it| (BaseCase, it))).map(mend).collect()
}

fn moved_between_the_calls<'a>(it: &Recursion<'a, '_>, misplaced: &PegsNamed) -> Option<Mend<'a>> {
    let (source, statement) = (it.outline.source, misplaced.statement.clone());
    let why = say!(
        "上面的盘子让开以后，最大的盘子才能移动；它移好以后，上面的盘子才能放回来。所以移动要写在两次调用之间。";
        "The largest disk can move only after the others have left it, and before they come back. So its move belongs between the two calls."
    );
    let added = after_the_first_call(it, source.text_of(statement.clone()))?;
    Some(it.mend(Order, why, [added, lines::removing(source, statement)]))
}

fn copied_between_the_calls<'a>(it: &Recursion<'a, '_>, model: &PegsNamed) -> Option<Mend<'a>> {
    let source = it.outline.source;
    let mut text = source.text_of(model.statement.clone()).to_owned();
    let start = source.bytes_of(model.statement.clone()).start;
    if let Some(Edit { bytes, new }) = with_the_size_for_one(it, model) {
        text.replace_range(bytes.start - start..bytes.end - start, &new);
    }
    let why = say!(
        "上面的盘子让开以后，还要把最大的盘子移到目标，两次调用之间少了这一步。";
        "Once the smaller disks are out of the way, the largest has to move to the goal. That move is missing between the two calls."
    );
    Some(it.mend(Move, why, [after_the_first_call(it, text.trim_start_matches("return "))?]))
}

fn after_the_first_call(it: &Recursion, statement: &str) -> Option<Edit> {
    let (source, [first, second]) = (it.outline.source, &it.outline.smaller_calls);
    let own = source
        .statements(it.outline.function.body.clone())
        .into_iter()
        .find(|it| it.contains(&first.places.start))?;
    (own.end <= second.places.start).then(|| {
        lines::adding(source, own.end - 1, source.indent_of(second.places.start), statement)
    })
}

/// The edit that makes a move name disk `n` where it names disk 1, be that a number or in a string.
fn with_the_size_for_one(it: &Recursion, named: &PegsNamed) -> Option<Edit> {
    let (source, size) = (it.outline.source, it.size());
    let is_a_one =
        |&at: &usize| source.word(at) == "1" && ["(", ",", "<<"].contains(&source.word_before(at));
    if let Some(at) = named.statement.clone().find(is_a_one) {
        return Some(source.replacing(at..at + 1, size));
    }
    let at = named.statement.clone().find(|&at| is_a_string(source.word(at)))?;
    let (string, quote) = (source.word(at), &source.word(at)[..1]);
    let one = regex!(r"(?:^|[^0-9{%])(1)(?:[^0-9]|$)").captures(string)?.get(1)?;
    let with = |inside: &str| format!("{}{inside}{}", &string[..one.start()], &string[one.end()..]);
    let joined = |sign: &str, value: &str| with(&format!("{quote} {sign} {value} {sign} {quote}"));
    let new = match source.language {
        _ if source.words(named.statement.clone()).contains(&"printf") => {
            format!("{}, {size}", with("%d"))
        }
        Language::Python if source.word_before(at) == "f" => with(&format!("{{{size}}}")),
        Language::Python => joined("+", &format!("str({size})")),
        Language::JavaScript if quote == "`" => with(&format!("${{{size}}}")),
        Language::Java | Language::JavaScript => joined("+", size),
        Language::C | Language::Cpp => joined("<<", size),
    };
    Some(source.replacing(at..at + 1, &new))
}

/// In the moves, and in the function that prints them.
pub fn disk_number<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, size) = (it.outline.source, it.size());
    let why = || {
        say!(
            "这一步移动的是这 {size} 个盘子里最大的那个，它的编号就是 {size}。";
            "The disk that moves here is the largest of the {size}, so its number is {size}."
        )
    };
    // In brackets, `n - 1` is an index.
    let without_an_offset = |places: Range<usize>, name: &str| {
        let pattern = format!(r"[ ,({{<+]({} *[-+] *1)(?:[^0-9]|$)", regex::escape(name));
        let found = Regex::new(&pattern).ok()?.captures(source.text_of(places.clone()))?.get(1)?;
        let start = source.bytes_of(places).start;
        Some(Edit { bytes: start + found.start()..start + found.end(), new: name.into() })
    };
    let of_a_move = |named: &PegsNamed| {
        let names_no_size = !source.words(named.statement.clone()).contains(&size);
        let is_always_one = names_no_size && it.outline.is_between_the_calls(named.pegs[0]);
        without_an_offset(named.statement.clone(), size)
            .or_else(|| is_always_one.then(|| with_the_size_for_one(it, named))?)
    };
    let of_the_helper = pegs::helper(it).and_then(|(function, call)| {
        let index = (0..call.arguments.len()).find(|&index| call.argument(index) == [size])?;
        without_an_offset(
            Some(function.body).filter(|it| !it.is_empty())?,
            function.parameters[index].name,
        )
    });
    it.moves
        .iter()
        .filter_map(of_a_move)
        .chain(of_the_helper)
        .map(|edit| it.mend(DiskNumber, why(), [edit]))
        .collect()
}

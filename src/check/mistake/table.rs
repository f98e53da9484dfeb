//! All that is known of learners' mistakes. To teach the checker another, add a row.

use crate::check::model::Argument::{self, Fixed, Goal, Spare, Start};
use crate::check::model::RecursionPart::{self, *};
use crate::check::model::{self, DiskNumber as Number, Recursion};
use crate::puzzle::Peg;

/// The same for a learner in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// In Chinese.
    pub zh: &'static str,
    /// In English.
    pub en: &'static str,
}

/// In the order in which a report names them: each with its name for programs, and for people.
pub const PARTS: [(RecursionPart, &str, Wording); 7] = [
    (BaseCase, "base_case", Wording { zh: "终止条件", en: "base case" }),
    (FirstCall, "first_call", Wording { zh: "第一次递归调用", en: "first recursive call" }),
    (Move, "move", Wording { zh: "移动语句", en: "move" }),
    (SecondCall, "second_call", Wording { zh: "第二次递归调用", en: "second recursive call" }),
    (Order, "order", Wording { zh: "语句顺序", en: "order of steps" }),
    (DiskNumber, "disk_number", Wording { zh: "盘子编号", en: "disk number" }),
    (MainCall, "main_call", Wording { zh: "主程序里的调用", en: "main call" }),
];

/// One kind of mistake.
pub struct KindOfMistake {
    /// Where it can be made.
    pub parts: &'static [RecursionPart],
    /// How unlikely it is. Costs add up, and the usual slip in a call has 100.
    pub cost: u32,
    /// Each way to make it in one of those parts, of a recursion that is right there.
    pub variants: fn(Recursion, RecursionPart) -> Vec<Recursion>,
    pub advice: Wording,
}

const CALLS: &[RecursionPart] = &[FirstCall, SecondCall];
const MOVES: &[RecursionPart] = &[BaseCase, Move];

pub const KINDS: &[KindOfMistake] = &[
    KindOfMistake {
        parts: &[MainCall],
        cost: 60,
        variants: |it, _| vec![Recursion { main_call: [Start, Goal, Spare], ..it }],
        advice: Wording {
            zh: "中转柱和目标写反了。",
            en: "It exchanges the spare peg and the goal.",
        },
    },
    KindOfMistake {
        parts: &[MainCall],
        cost: 150,
        variants: |it, part| with_pegs(it, part, |pegs, _| reorder(pegs) && pegs[0] != Start),
        advice: Wording {
            zh: "没有从放着塔的那根柱子出发。",
            en: "It does not start on the peg that has the tower.",
        },
    },
    KindOfMistake {
        parts: &[FirstCall],
        cost: 100,
        variants: |it, part| with_pegs(it, part, |pegs, _| reorder(pegs)),
        advice: Wording {
            zh: "应该把上面的盘子从起点移到中转柱。",
            en: "It should take the smaller disks from the start to the spare peg.",
        },
    },
    KindOfMistake {
        parts: &[SecondCall],
        cost: 100,
        variants: |it, part| with_pegs(it, part, |pegs, _| reorder(pegs)),
        advice: Wording {
            zh: "应该把上面的盘子从中转柱移到目标。",
            en: "It should take the smaller disks from the spare peg to the goal.",
        },
    },
    KindOfMistake {
        parts: MOVES,
        cost: 110,
        variants: |it, part| with_pegs(it, part, |pegs, _| reorder(pegs)),
        advice: Wording {
            zh: "应该把盘子从这次调用的起点移到目标。",
            en: "It should take its disk from the start of its own call to the goal.",
        },
    },
    KindOfMistake {
        parts: &[BaseCase],
        cost: 100,
        variants: |it, _| with_base(it, 1, None, true),
        advice: Wording {
            zh: "只剩一个盘子时什么也没有输出；也可能是盘子个数少传了一个。",
            en: "For a single disk it prints nothing, or it was given one disk too few.",
        },
    },
    KindOfMistake {
        parts: &[BaseCase],
        cost: 120,
        variants: |it, _| with_base(it, 1, Some([Start, Goal]), false),
        advice: Wording {
            zh: "移完一个盘子后没有返回，同一步就输出了两遍。",
            en: "It does not return after moving a single disk, so that move is printed twice.",
        },
    },
    KindOfMistake {
        parts: &[BaseCase],
        cost: 160,
        variants: |it, _| with_base(it, 0, Some([Start, Goal]), true),
        advice: Wording {
            zh: "n 为0时已经没有盘子，却还输出了一步；也可能是盘子个数多传了一个。",
            en: "It prints a move when n is 0, or it was given one disk too many.",
        },
    },
    KindOfMistake {
        parts: CALLS,
        cost: 120,
        variants: |it, part| with_pegs(it, part, |pegs, _| quote(pegs)),
        advice: IN_QUOTES,
    },
    KindOfMistake {
        parts: MOVES,
        cost: 210,
        variants: |it, part| with_pegs(it, part, |pegs, _| quote(pegs)),
        advice: IN_QUOTES,
    },
    KindOfMistake {
        parts: &[BaseCase, FirstCall, Move, SecondCall],
        cost: 260,
        variants: |it, part| with_pegs(it, part, quote_just_one),
        advice: IN_QUOTES,
    },
    KindOfMistake {
        parts: &[BaseCase, FirstCall, Move, SecondCall],
        cost: 220,
        variants: |it, part| {
            with_pegs(it, part, |pegs, _| !pegs.iter().any(is_fixed) && repeat(pegs))
        },
        advice: Wording {
            zh: "同一根柱子写了两次。", en: "The same peg is named twice."
        },
    },
    KindOfMistake {
        parts: &[FirstCall, Move, SecondCall],
        cost: 160,
        variants: |it, part| {
            vec![match part {
                FirstCall => Recursion { first_call: None, ..it },
                SecondCall => Recursion { second_call: None, ..it },
                _ => Recursion { the_move: None, ..it },
            }]
        },
        advice: Wording {
            zh: "少了一行：两次递归调用之间要有一步移动，三者缺一不可。",
            en: "A line is missing: it takes two calls, with a move between them.",
        },
    },
    KindOfMistake {
        parts: &[Order],
        cost: 130,
        variants: |it, _| orders(it.order).skip(1).map(|order| Recursion { order, ..it }).collect(),
        advice: Wording {
            zh: "要先移开上面的盘子，再移动最大的盘子，最后把上面的盘子移过去。",
            en: "The smaller disks get out of the way, the largest moves, and then they follow.",
        },
    },
    KindOfMistake {
        parts: &[DiskNumber],
        cost: 120,
        variants: |it, _| {
            [Number::OneLess, Number::AlwaysOne]
                .map(|disk_number| Recursion { disk_number, ..it })
                .into()
        },
        advice: Wording {
            zh: "两次调用之间移动的是最大的盘子，它的编号是 n。",
            en: "The disk that moves between the calls is the largest, and its number is n.",
        },
    },
];

const IN_QUOTES: Wording = Wording {
    zh: "这里用的总是同一根柱子，比如把参数 a 写成了 'A'。柱子的作用每次调用都在变，所以要用函数里代表这根柱子的参数。",
    en: "It always uses the same peg, as when 'A' is typed for the parameter a. But a peg's role changes with each call, so it has to be a parameter.",
};

/// Each parameter, with the peg that it has in the main call.
const PEGS: [(Argument, Argument); 3] =
    [(Start, Fixed(Peg::A)), (Spare, Fixed(Peg::B)), (Goal, Fixed(Peg::C))];

fn is_fixed(argument: &Argument) -> bool {
    matches!(argument, Fixed(_))
}

fn repeat(pegs: &[Argument]) -> bool {
    (1..pegs.len()).any(|at| pegs[..at].contains(&pegs[at]))
}

fn reorder(pegs: &[Argument]) -> bool {
    !pegs.iter().any(is_fixed) && !repeat(pegs)
}

fn quote(pegs: &[Argument]) -> bool {
    pegs.iter().all(is_fixed) && !repeat(pegs)
}

/// As when `'A'` is typed for `a`.
fn quote_just_one(pegs: &[Argument], right: &[Argument]) -> bool {
    let mut changes = right.iter().zip(pegs).filter(|(right, written)| right != written);
    changes.next().is_some_and(|(&right, &written)| PEGS.contains(&(right, written)))
        && changes.next().is_none()
}

/// The recursion with each other row of pegs in one `part` that `is_wanted`. That function is also
/// given the right row.
fn with_pegs(
    recursion: Recursion,
    part: RecursionPart,
    is_wanted: fn(&[Argument], &[Argument]) -> bool,
) -> Vec<Recursion> {
    let right = pegs_of(&mut { recursion }, part).to_vec();
    let arguments = || PEGS.into_iter().flat_map(<[Argument; 2]>::from);
    let mut rows = vec![Vec::new()];
    for _ in &right {
        rows = rows
            .iter()
            .flat_map(|row| arguments().map(move |it| [&row[..], &[it]].concat()))
            .collect();
    }
    rows.retain(|row| *row != right && is_wanted(row, &right));
    let changed = |row: &Vec<Argument>| {
        let mut variant = recursion;
        pegs_of(&mut variant, part).copy_from_slice(row);
        variant
    };
    rows.iter().map(changed).collect()
}

fn pegs_of(recursion: &mut Recursion, part: RecursionPart) -> &mut [Argument] {
    match part {
        BaseCase => recursion.base_case.the_move.as_mut_slice().as_flattened_mut(),
        FirstCall => recursion.first_call.as_mut_slice().as_flattened_mut(),
        Move => recursion.the_move.as_mut_slice().as_flattened_mut(),
        SecondCall => recursion.second_call.as_mut_slice().as_flattened_mut(),
        MainCall => &mut recursion.main_call,
        Order | DiskNumber => &mut [],
    }
}

/// Nothing, unless the recursion stops `at` so many disks.
fn with_base(
    recursion: Recursion,
    at: u32,
    the_move: Option<[Argument; 2]>,
    returns: bool,
) -> Vec<Recursion> {
    let variant = Recursion { base_case: model::BaseCase { at, the_move, returns }, ..recursion };
    Vec::from_iter((recursion.base_case.at == at).then_some(variant))
}

/// Every order of three things, their own first.
pub fn orders<T: Copy>([a, b, c]: [T; 3]) -> impl Iterator<Item = [T; 3]> {
    [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter()
}

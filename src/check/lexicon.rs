//! The words that moves are written with, in English and Chinese.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sense {
    From,
    To,
    /// The peg that follows is only a helper.
    Via,
    Disk,
    Disks,
    Step,
    /// 步 and 次, which come after their number.
    Times,
    /// 号, which makes the number before it a disk's, unless a word for a peg follows.
    Numbered,
    /// 个, which names a disk after 第 and counts disks without it.
    Pieces,
    Peg,
    /// Belongs to titles and totals, which speak of more than one move.
    Summary,
    /// At home in a move, but says nothing.
    Filler,
    /// Not in the lexicon.
    Foreign,
}

/// `word` is in lower case.
pub(super) fn sense(word: &str) -> Sense {
    match word {
        "from" | "从" | "由" | "自" => Sense::From,
        "to" | "onto" | "into" | "rightarrow" | "到" | "至" | "向" | "往" => Sense::To,
        "via" | "using" | "through" | "借" | "经" => Sense::Via,
        "disk" | "disc" | "ring" | "plate" | "盘" | "碟" | "环" => Sense::Disk,
        "disks" | "discs" | "rings" | "plates" => Sense::Disks,
        "step" | "骤" => Sense::Step,
        "步" | "次" => Sense::Times,
        "号" => Sense::Numbered,
        "个" | "层" => Sense::Pieces,
        "peg" | "rod" | "pole" | "post" | "tower" | "stack" | "pillar" | "needle" | "on" | "of"
        | "at" | "柱" | "杆" | "塔" | "针" | "座" => Sense::Peg,
        "hanoi" | "moves" | "steps" | "total" | "all" | "solve" | "solved" | "solving"
        | "solution" | "汉" | "共" | "都" | "全" | "总" | "所" => Sense::Summary,
        "move" | "moved" | "moving" | "put" | "place" | "take" | "the" | "top" | "it" | "and"
        | "first" | "then" | "next" | "now" | "finally" | "no" | "number" | "id" | "st" | "nd"
        | "rd" | "th" | "第" | "将" | "把" | "移" | "动" | "搬" | "挪" | "放" | "圆" | "子"
        | "编" | "上" | "的" => Sense::Filler,
        _ => Sense::Foreign,
    }
}

/// Whether `c` is a letter of a script that puts spaces between words.
pub(super) fn is_spelled(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2E80}'
}

/// A word is a run of letters up to a capital, as in `pegA`, or one Chinese character.
pub(super) fn word_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end = pairs.find(|&(previous, (_, c))| {
        !is_spelled(previous) || !is_spelled(c) || previous.is_lowercase() && c.is_uppercase()
    });
    end.map_or(text.len(), |(_, (at, _))| at)
}

//! Text as words, numbers and marks, and what the commonest of them say about a move.

use std::ops::Range;
use std::sync::LazyLock;

use super::vocabulary::{Vocabulary, is_edge};
use crate::write::Field;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sense {
    Number,
    /// Punctuation. A run of one character is one mark.
    Mark,
    Arrow,
    BackArrow,
    LineBreak,
    From,
    To,
    /// The next peg is only a helper, so the line speaks of a whole call.
    Via,
    /// A name for a helper peg, or for the middle one.
    Spare,
    /// A name that gives its peg's place from the left.
    Place(u8),
    Rightmost,
    Disk,
    Step,
    /// 步 and 次, which follow their number.
    Times,
    /// 号, which makes the number before it a disk's, unless a word for a peg follows.
    Numbered,
    /// 个, which names a disk after 第, and counts disks without it.
    Pieces,
    Peg,
    /// Belongs to titles, totals and the method, which speak of more than one move.
    Summary,
    /// Says that moves were left out.
    Omission,
    /// Can stand between a label and its number.
    Padding,
    /// At home in a move, but says nothing.
    Filler,
    Foreign,
}

const WORDS: [(Sense, &str); 20] = [
    (
        Sense::From,
        "from source src start origin orig beg begin initial von desde origen 从 從 由 自 源 起 初",
    ),
    (
        Sense::To,
        "to onto into rightarrow target tgt dest dst des destination goal end final destino ziel 到 至 向 往 目 终",
    ),
    (Sense::Via, "via using through 借 经"),
    (
        Sense::Spare,
        "aux auxiliary spare helper help temp tmp temporary buffer intermediate mid middle center centre 中 辅 临 过",
    ),
    (Sense::Place(0), "left first one 左 甲 一"),
    (Sense::Place(1), "second two 乙 二"),
    (Sense::Place(2), "third three 丙 三"),
    (Sense::Place(3), "fourth four 丁 四"),
    (Sense::Rightmost, "right last 右"),
    (Sense::Disk, "disk disc ring plate disco disque scheibe 盘 盤 碟 环"),
    (Sense::Step, "step 骤"),
    (Sense::Times, "步 次"),
    (Sense::Numbered, "号 號"),
    (Sense::Pieces, "个 個 层 块"),
    (Sense::Peg, "peg rod pole post tower stack pillar needle on of at 柱 杆 塔 针 座"),
    (
        Sense::Summary,
        "hanoi disks discs rings plates moves steps total all solve solved solving solution n 汉 共 都 全 总 所",
    ),
    (Sense::Padding, "no number id 子 编"),
    (Sense::Omission, "etc forth so omitted remaining more continues 略 推 等"),
    (
        Sense::Filler,
        "move moved moving put place take the top it and then next now finally back again st nd rd th",
    ),
    (Sense::Filler, "第 将 將 把 移 动 動 搬 挪 放 送 运 转 拿 取 去 入 在 圆 上 的 再 根 最 顶"),
];

fn sense(word: &[u8]) -> Sense {
    static SORTED: LazyLock<Vec<(u128, Sense)>> = LazyLock::new(|| {
        let words = WORDS.iter().flat_map(|&(sense, all)| {
            all.split(' ').map(move |word| (key(word.as_bytes()), sense))
        });
        let mut sorted = Vec::from_iter(words);
        sorted.sort_unstable_by_key(|entry| entry.0);
        sorted
    });
    SORTED
        .binary_search_by_key(&key(word), |entry| entry.0)
        .map_or(Sense::Foreign, |at| SORTED[at].1)
}

/// A word's last 16 bytes, in lower case.
fn key(word: &[u8]) -> u128 {
    word.iter().fold(0, |key, byte| key << 8 | u128::from(byte.to_ascii_lowercase()))
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a [u8],
    pub start: u32,
    pub sense: Sense,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        !matches!(
            self.sense,
            Sense::Number | Sense::Mark | Sense::Arrow | Sense::BackArrow | Sense::LineBreak
        )
    }

    /// Equal for tokens that are the same wording, as all numbers are.
    pub fn masked(&self) -> u128 {
        match self.sense {
            Sense::Number => 0,
            Sense::Mark | Sense::Arrow if self.text.is_ascii() => self.text[0].into(),
            _ => key(self.text),
        }
    }

    /// Whether it could be a name of a list's own.
    pub fn can_name(&self) -> bool {
        use Sense::*;
        matches!(self.sense, From | To | Via | Spare | Place(_) | Rightmost | Foreign)
            || self.is_word() && self.text.len() == 1
    }

    /// 0 unless it is a number.
    pub fn value(&self) -> u64 {
        if self.sense == Sense::Number { super::pattern::value(self.text) } else { 0 }
    }
}

/// The first character, and its length. A byte that is not UTF-8 counts as a letter of its own
/// script.
fn character(text: &[u8]) -> (char, usize) {
    if text[0].is_ascii() {
        return (text[0].into(), 1);
    }
    let head =
        text[..text.len().min(4)].utf8_chunks().next().and_then(|head| head.valid().chars().next());
    head.map_or(('\u{FFDA}', 1), |c| (c, c.len_utf8()))
}

/// The length and the sense of the token that `text` begins with. Blanks have no sense.
pub(super) fn first_token(text: &[u8]) -> (usize, Option<Sense>) {
    let (first, mut length) = character(text);
    let mut extend = |joins: &dyn Fn(char, char, &[u8]) -> bool| {
        let mut last = first;
        while let Some((next, size)) = (length < text.len()).then(|| character(&text[length..])) {
            if !joins(last, next, &text[length..]) {
                break;
            }
            (last, length) = (next, length + size);
        }
        length
    };
    // Latin, other alphabets, hiragana, katakana, Chinese, Hangul, and bytes that are not UTF-8.
    let script = |c: char| {
        ['\u{250}', '\u{2E80}', '\u{30A0}', '\u{3400}', '\u{A000}', '\u{F000}']
            .partition_point(|&edge| edge <= c)
    };
    // Chinese has no spaces, so a word runs up to a character that has a part in a move's wording.
    let can_name = |text: &[u8]| {
        use Sense::*;
        matches!(sense(&text[..3]), Foreign | Peg | Spare | Place(_) | Rightmost)
            || "源起初目终".as_bytes().chunks(3).any(|c| text.starts_with(c))
    };
    match first {
        '\n' => (1, Some(Sense::LineBreak)),
        _ if first.is_whitespace() => (length, None),
        '0'..='9' => (extend(&|_, next, _| next.is_ascii_digit()), Some(Sense::Number)),
        '\u{3400}'..='\u{9FFF}' => {
            let end = extend(&|_, next, rest| {
                script(next) == script(first) && can_name(text) && can_name(rest)
            });
            (end, Some(sense(&text[..3])))
        }
        _ if first.is_alphabetic() => {
            // A capital starts a word, as in `pegA` and `to CMove disk`.
            let end = extend(&|last, next, rest| {
                let starts = next.is_uppercase()
                    && (!last.is_uppercase() || rest.get(1).is_some_and(u8::is_ascii_lowercase));
                next.is_alphabetic() && script(next) == script(first) && !starts
            });
            (end, Some(sense(&text[..end])))
        }
        '>' | '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '➔' | '➜' | '➡' | '▶' | '》' => {
            (extend(&|last, next, _| last == next), Some(Sense::Arrow))
        }
        '←' | '⇐' | '⟵' => (length, Some(Sense::BackArrow)),
        '<' if matches!(text.get(1), Some(b'-' | b'=')) => (length, Some(Sense::BackArrow)),
        _ => (extend(&|last, next, _| last == next && next != ','), Some(Sense::Mark)),
    }
}

/// The tokens of `text`. Each of the `known` names is one, whatever it is made of.
pub(super) fn tokens<'a>(text: &'a [u8], known: &Vocabulary) -> impl Iterator<Item = Token<'a>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while at < text.len() {
            let (start, (length, mut sense)) = (at, first_token(&text[at..]));
            at += length;
            if let Some((_, name)) = known
                .starting(&text[start..])
                .filter(|&(_, name)| name != length && is_edge(text, start + name))
            {
                (at, sense) = (start + name, Some(Sense::Foreign));
            }
            if let Some(sense) = sense {
                return Some(Token { text: &text[start..at], start: start as u32, sense });
            }
        }
        None
    })
}

/// Whether the words around two pegs say that the second is the one left. `None` if they say
/// nothing.
pub(super) fn is_backward(before: &[Token], between: &[Token]) -> Option<bool> {
    let has = |sense| between.iter().any(|token| token.sense == sense);
    let cue = |tokens: &[Token]| {
        tokens
            .iter()
            .rev()
            .map(|token| token.sense)
            .find(|sense| matches!(sense, Sense::From | Sense::To))
    };
    match (cue(before), cue(between)) {
        _ if has(Sense::Arrow) != has(Sense::BackArrow) => Some(has(Sense::BackArrow)),
        (Some(Sense::To), Some(Sense::From)) => Some(true),
        _ => has(Sense::To).then_some(false),
    }
}

/// Whether the words around a number call it a disk or a step.
pub(super) fn label(tokens: &[Token], at: usize) -> Option<Field> {
    use Sense::*;
    if tokens[at].sense != Number {
        return None;
    }
    let is_padding =
        |token: &&Token| token.sense == Mark && token.text != b"," || token.sense == Padding;
    let mut before = tokens[..at].iter().rev().take(8).filter(|token| !is_padding(token));
    let is_ordinal = tokens[..at].last().is_some_and(|token| token.text == "第".as_bytes());
    let after = [1, 2, 3].map(|n| tokens.get(at + n).map_or(LineBreak, |token| token.sense));
    let has_colon = tokens[..at].last().is_some_and(|token| token.text == b":");
    match ([(); 2].map(|()| before.next().map_or(LineBreak, |token| token.sense)), after) {
        (_, [Times, ..]) => Some(Field::Step),
        (_, [Numbered, Disk, _] | [Numbered, Filler, Disk]) => Some(Field::Disk),
        (_, [Pieces, next, _]) if is_ordinal && next != Peg => Some(Field::Disk),
        // In `1号盘 2 -> 3` and in `Move a disk: 2 -> 3`, the 2 is a peg.
        ([Disk, Numbered | Pieces], _) => None,
        (_, [Arrow | To | Mark, Arrow | Number, _]) if has_colon && tokens[at + 1].text != b"," => {
            None
        }
        ([Disk, _], _) => Some(Field::Disk),
        ([Step, _], _) => Some(Field::Step),
        _ => None,
    }
}

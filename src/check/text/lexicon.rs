//! What the commonest words in lists of moves mean.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A word can have several senses: `source` names a peg, and is also a key for the peg that is left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Number,
    /// A single letter of the Latin alphabet.
    Letter,
    /// Punctuation, or an arrow.
    Mark,
    Arrow,
    BackArrow,
    From,
    To,
    Via,
    StartPeg,
    SparePeg,
    GoalPeg,
    /// A name from one of the [`ROWS`].
    InARow,
    Peg,
    Disk,
    Disks,
    Small,
    Medium,
    Large,
    Move,
    Step,
    Steps,
    /// 第, which makes the number after it a name and not an amount.
    Ordinal,
    /// The `st` of `1st`.
    Ending,
    /// 号, which makes the number before it a name.
    Numbered,
    /// 个 and the like, which stand between a number and what it counts.
    Items,
    /// Can stand between a label and its number.
    Padding,
    /// Speaks of the whole tower or the whole list, as a title or a total does.
    Whole,
    /// Asks the user for something.
    Asking,
    /// What a prompt asks for.
    Amount,
    /// Says that moves were left out.
    Omission,
    /// What a program prints for a value that it does not have.
    Nothing,
}
use Sense::*;

/// Names that go from left to right, beside letters and numbers.
pub const ROWS: &str = "甲 乙 丙 丁 戊, 一 二 三 四 五, ① ② ③ ④ ⑤, I II III IV V, \
    first second third fourth fifth, one two three four five";

const WORDS: &[(Sense, &str)] = &[
    (Arrow, "→ ⇒ ⟶ ⟹ ↦ ⇨ ➔ ➜ ➡ ▶ 》 rightarrow から 에서"),
    (BackArrow, "← ⇐ ⟵"),
    (From, "from source src start origin von desde origen origem 从 從 由 起点 起始 源"),
    (To, "to onto into dest dst destination target goal end nach vers para hacia destino"),
    (To, "到 至 往 向 终点 目标 目的"),
    (Via, "via using through aux auxiliary spare helper 借助 通过 经过 经由 利用"),
    (StartPeg, "left leftmost source src start origin orig beg begin initial origen origem"),
    (StartPeg, "s l o 左 左边 左侧 起点 起始 初始 开始 源"),
    (SparePeg, "mid middle center centre aux auxiliary spare helper help temp tmp temporary"),
    (SparePeg, "buffer intermediate via auxiliar 中 中间 中转 辅助 临时 过渡"),
    (GoalPeg, "right rightmost last dest des dst destination target tgt goal end final destino"),
    (GoalPeg, "d r 右 右边 右侧 终点 目标 目的"),
    (Peg, "peg rod pole post pin stick stack pillar column needle tower 柱 杆 塔 针 座"),
    (Disk, "disk disc ring plate dish disco disque scheibe диск 盘 盤 圆盘 圓盤 圆环 碟 环"),
    (Disks, "disks discs rings plates discos disques scheiben"),
    (Small, "small smallest 小"),
    (Medium, "medium middle second 中"),
    (Large, "large largest big biggest 大"),
    (Move, "move moves moving moved solve solving 移 搬"),
    (Step, "step 步 次 步骤"),
    (Steps, "steps moves 步 次"),
    (Ordinal, "第"),
    (Ending, "st nd rd th"),
    (Numbered, "号 號"),
    (Items, "个 個 层 阶 块 片"),
    (Padding, "no number id 子 编 号 为"),
    (Whole, "hanoi total all everything solve solved solving solution 汉 共 都 全 总 所有"),
    (Whole, "finished completed successfully 完成 成功"),
    (Asking, "enter input press type how digite ingrese ingresa introduce entrez введите"),
    (Asking, "输入 輸入 入力 입력 按 几 多少"),
    (Asking, "입력하세요 입력하시오 입력하십시오 입력해 입력해주세요"),
    (Amount, "개수 갯수 수 높이 층수"),
    (Amount, "number n height size count disks discs rings 数 层"),
    (Amount, "numero número nombre anzahl discos dischi disques"),
    (Omission, "etc forth omitted remaining more continue continues continued continuing 略"),
    (Nothing, "none null undefined nan nil"),
];

/// The senses of a word, in either case. Most words have none.
pub fn senses(word: &str) -> &'static [Sense] {
    static KNOWN: LazyLock<FxHashMap<u128, Vec<Sense>>> = LazyLock::new(|| {
        let mut known = FxHashMap::<_, Vec<Sense>>::default();
        for (sense, words) in WORDS.iter().copied().chain([(InARow, ROWS)]) {
            for word in words.split([' ', ',']) {
                known.entry(key(word)).or_default().push(sense);
            }
        }
        known
    });
    KNOWN.get(&key(word)).map_or(&[], Vec::as_slice)
}

/// A word's last 16 bytes in lower case, as a number that is cheap to copy and compare.
pub fn key(word: &str) -> u128 {
    word.bytes().fold(0, |key, byte| key << 8 | u128::from(byte.to_ascii_lowercase()))
}

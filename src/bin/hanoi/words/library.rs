//! The library's errors in Chinese. In English they speak for themselves.

use std::error::Error;

use hanoi::check::{QuestionKind, Unreadable, UnusableTemplate};
use hanoi::puzzle::{MAX_DISKS, NamesError, PositionError};
use hanoi::text::quote;
use hanoi::write::TemplateError;

use super::quoted;

const PLACEHOLDERS: &str = "{step}, {disk}, {from}, {to}, {position}, {tab}";

/// `None` for any other error.
pub fn in_chinese(error: &(dyn Error + 'static)) -> Option<String> {
    (error.downcast_ref().map(position))
        .or_else(|| error.downcast_ref().map(names))
        .or_else(|| error.downcast_ref().map(template))
        .or_else(|| error.downcast_ref().map(unusable_template))
        .or_else(|| error.downcast_ref().map(unreadable))
}

fn position(error: &PositionError) -> String {
    use PositionError::*;
    match error {
        PegCount(found) => {
            format!("局面里的柱子要用 / 分隔（如 4,1/3,2/），这里有{found}根")
        }
        OtherBoard => "柱子的根数或规则不一致".into(),
        NotADisk(text) => format!(
            "{} 不是 1 到 {MAX_DISKS} 之间的盘子编号，也不是 20..5 这样的连续编号",
            quote(text)
        ),
        DiskCount(disks) => format!("局面里应有 1 到 {MAX_DISKS} 个盘子，实际有{disks}个"),
        Missing(disk) => format!("缺少{disk}号盘子"),
        Repeated(disk) => format!("{disk}号盘子出现了两次"),
        LargerOnSmaller(disk, below) => {
            format!("{disk}号盘子压在更小的{below}号盘子上；每根柱子请从下往上写")
        }
        Mismatch(start, goal) => {
            format!("起点有{start}个盘子，目标有{goal}个，{}号盘子对不上", start.max(goal))
        }
        BeyondSearch(disks) => {
            format!("柱子这么多时，游戏里只能移动最小的{disks}个盘子，更大的盘子必须已经就位")
        }
        TooFar { limit, at_least } => format!(
            "这种情况只能靠搜索求解，搜到{limit}个局面的上限仍未找到解法；至少需要{at_least}步"
        ),
        other => other.to_string(),
    }
}

fn names(error: &NamesError) -> String {
    use NamesError::*;
    match error {
        Count(found) => format!("每根柱子要有一个名称，用逗号分隔，这里有{found}个"),
        Spelling(name) => {
            format!("{} 不能用作名称；名称应由1到16个字母、汉字或数字组成", quote(name))
        }
        Repeated(name) => format!("有两根柱子都叫 {}（名称不区分大小写）", quote(name)),
        other => other.to_string(),
    }
}

fn template(error: &TemplateError) -> String {
    use TemplateError::*;
    match error {
        UnknownFormat => {
            format!("应为 zh、en、arrow、csv、jsonl，或含有占位符（{PLACEHOLDERS}）的模板")
        }
        UnknownPlaceholder(name) => {
            format!("没有 {} 这个占位符；可用的有 {PLACEHOLDERS}", quote(name))
        }
        LoneBrace(brace) => {
            format!("'{brace}' 没有配对；要表示花括号本身，请写成 '{brace}{brace}'")
        }
        other => other.to_string(),
    }
}

fn unusable_template(error: &UnusableTemplate) -> String {
    use UnusableTemplate::*;
    match error {
        NoPegs => "用来读取步骤的模板必须含有 {to}，以及 {from} 或 {disk}".into(),
        RunTogether => "{step} 和 {disk} 之间要有别的文字，否则无法区分".into(),
        other => other.to_string(),
    }
}

fn unreadable(why: &Unreadable) -> String {
    use Unreadable::*;
    match why {
        NoMoves => "没有找到移动步骤".into(),
        Empty => "输入是空的，没有任何移动步骤".into(),
        SourceCode => "这是程序的源代码，而 check 只检查输出".into(),
        EmptyList(line) => format!("最后一个列表（第{line}行）里没有移动步骤"),
        LongReply => "这条回答超过了 4 MiB".into(),
        LateMoves => "前 512 KiB 的文本里没有找到移动步骤，后面的内容不再查找".into(),
        LongLine(line) => format!("第{line}行超过了 16 MiB"),
        InDoubt(question) => {
            let line = quoted(&question.line);
            match question.kind {
                QuestionKind::Move => format!("不确定{line}是不是其中的一步"),
                QuestionKind::Disk => {
                    format!("{line}中的数字或大小与实际移动的盘子不符，不确定它指的是不是盘子")
                }
                QuestionKind::Direction => format!("不确定{line}中先写的那根柱子是不是起点"),
                QuestionKind::LaterAnswer => format!("不确定{line}是不是另一份答案的开头"),
                _ => question.to_string(),
            }
        }
        StillThinking(line) => format!("从第{line}行开始的思考过程没有结束，所以没有答案"),
        BreaksOff(line) => format!("列表在{}处中断，无法判断是否完成", quoted(line)),
        UnknownNames(line) => format!("无法确定{}中柱子的顺序", quoted(line)),
        AmbiguousNames => "无法确定柱子从1还是从0开始编号".into(),
        NoSuchPeg(name, names) => format!("步骤里没有叫 {} 的柱子，只有 {names}", quote(name)),
        SeveralReplies => "文件里有多份回答".into(),
        other @ (Io(_) | _) => other.to_string(),
    }
}

//! The examples in the help.

use crate::words::either;

/// What `-h` prints. It fits a window of 80 by 24, with room for the next prompt.
pub fn brief_help() -> String {
    [about(), examples(), either(COMMON_OPTIONS_ZH, COMMON_OPTIONS_EN)].join("\n\n")
}

pub fn about() -> &'static str {
    either(
        "汉诺塔：列出、计算、讲解、检查移动步骤，还可以动手玩",
        "The Tower of Hanoi: list, count, explain, check and play",
    )
}

pub fn examples() -> &'static str {
    either(EXAMPLES_ZH, EXAMPLES_EN)
}

const EXAMPLES_ZH: &str = "示例：
  hanoi 4                       列出4个盘子的移动步骤（不写个数则会提示输入）
  hanoi 20 > moves.txt          把步骤存入文件
  hanoi --count 64              算出要移动多少步、花多少年

学习递归：
  hanoi 3 --trace               查看每一次递归调用
  hanoi 3 --show                每走一步画一张图
  hanoi 3 --svg -o steps.svg    生成可以放进课件的图
  hanoi play                    自己动手玩

检查作业：
  hanoi test towers.py          运行程序，指出错在哪一行
  hanoi check moves.txt         检查一份移动步骤";

const EXAMPLES_EN: &str = "Examples:
  hanoi 4                       list the moves (with no number, it asks for one)
  hanoi 20 > moves.txt          save them in a file
  hanoi --count 64              how many moves, and how many years

To learn the recursion:
  hanoi 3 --trace               show every call
  hanoi 3 --show                draw the pegs after each move
  hanoi 3 --svg -o steps.svg    make a figure for a slide
  hanoi play                    play it yourself

To check work:
  hanoi test towers.py          run a program, and find its wrong line
  hanoi check moves.txt         judge a list of moves";

const COMMON_OPTIONS_ZH: &str = "  --step K..M                   只列出第 K 到第 M 步
  --lang zh|en                  使用中文或英文
  -o FILE                       写入文件

全部选项见 hanoi --help；各个命令的选项见 hanoi test --help 等。";

const COMMON_OPTIONS_EN: &str = "  --step K..M                   list only steps K to M
  --lang zh|en                  use Chinese or English
  -o FILE                       write to a file

See hanoi --help for every option, or hanoi test --help for those of a command.";

pub const CHECK_ZH: &str = "检查移动步骤，写法不限；递归写错了，还会指出错在哪一行

示例：
  hanoi check moves.txt --disks 4                 检查一个文件
  hanoi check *.txt --disks 4 --csv -o marks.csv  批改全班的作业
  hanoi check --batch replies.jsonl               批量评判模型的回答";

pub const CHECK_EN: &str =
    "Judge lists of moves in any wording, and name the mistake in the recursion

Examples:
  hanoi check moves.txt --disks 4                 check a file
  hanoi check *.txt --disks 4 --csv -o marks.csv  grade a class
  hanoi check --batch replies.jsonl               grade a benchmark";

pub const TEST_ZH: &str = "用不同的盘子个数运行程序，检查输出，并指出错在哪一行

程序以你的权限运行，和亲手运行一样；不信任的程序请像最后一例那样放进容器。

示例：";

pub const TEST_EN: &str = "Run programs for a few sizes, judge what they print, and name the wrong line

A program runs with your rights. Put one that you do not trust in a container, as the last example does.

Examples:";

pub const TEST_EXAMPLES: &str = r#"
  hanoi test towers.py
  hanoi test class/*/ --disks 1..6 --to C --csv -o marks.csv
  hanoi test class/*.py --call "move({n}, 'A', 'B', 'C')"
  hanoi test judge.cpp --input "1\n{n}"
  hanoi test --disks 3..10 -- go run . "{n}"
  hanoi test -- docker run --rm -i --init --network none IMAGE timeout -s KILL 15 ./hanoi"#;

/// clap takes `{n}` for a line break. It prints nothing for a reset of the style in between.
pub fn with_braces(help: &str) -> String {
    help.replace("{n}", "{\x1B[0mn}")
}

//! The words for running a program. Those for why it fails are in `cause`.

use hanoi::puzzle::Disk;

use super::counted;

phrases! {
    nothing_to_test() {
        zh: "请给出要测试的程序，如 hanoi test towers.py，或 hanoi test -- 命令";
        en: "name a program, as in hanoi test towers.py, or give a command after --";
    }
    bad_sizes(most: Disk) {
        zh: "应为 1 到 {most} 之间的整数，或 3..10 这样的范围";
        en: "expected a number from 1 to {most}, or a range such as 3..10";
    }
    sizes_with_position(disks: Disk) {
        zh: "局面里有{disks}个盘子，--disks 不能再指定别的个数";
        en: "the position has {}, so --disks cannot ask for others", counted(disks, "disk");
    }
    call_without_a_size() {
        zh: "--call 里要用 {{n}} 代表盘子个数，或者用 --disks 说明它移动几个盘子";
        en: "--call needs {{n}} for the number of disks, or --disks to say how many it moves";
    }
    no_scratch_folder(path: &str) {
        zh: "无法使用临时文件夹 '{path}'（由 {} 指定）", TEMPORARY_FOLDER;
        en: "cannot use the temporary folder '{path}', which {} names", TEMPORARY_FOLDER;
    }
}

pub const TEMPORARY_FOLDER: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

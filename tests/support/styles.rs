//! Ways to print a list that nobody chose.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

/// A word in Latin, Greek, Cyrillic, Hangul or Chinese letters, which means nothing.
const WORD: &str = "[bcgkvz][aiu][jqwx][aiu]{1,2}|[β-κ]{3,5}|[б-п]{3,6}|[가-갛]{2,3}|[鸟-鹅]{1,3}";

/// The three pegs' names, and then one that is no peg's.
const NAMES: &[&str] = &[
    "A,B,C,D",
    "a,b,c,e",
    "X,Y,Z,W",
    "1,2,3,4",
    "0,1,2,3",
    "S,T,D,K",
    "left,middle,right,top",
    "Source,Helper,Destination,Floor",
    "左,中,右,外",
    "甲,乙,丙,戊",
    "oak,elm,ash,yew",
];

#[derive(Clone, Debug)]
pub struct Style {
    line: String,
    names: Vec<&'static str>,
    title: String,
    /// Shares its line with the first move.
    prompt: String,
    total: String,
    /// What the position follows after each move, if it is shown.
    dump: Option<&'static str>,
}

prop_compose! {
    pub fn styles()(
        words in prop::collection::vec(WORD, 8),
        names in select(NAMES),
        step in select(&["", "", "{step}. ", "[{step}] ", "Step {step}: ", "第{step}步：", "{step}/99 "][..]),
        disk in select(&["", "disk {disk} ", "{disk}号盘 ", "W3 {disk} ", "#{disk} "][..]),
        ends in select(&[
            "{from} -> {to}", "{from}-->{to}", "{from} → {to}", "from {from} to {to}", "从{from}移到{to}",
            "W1 {from} W2 {to}", "W1 <{from}> W2 <{to}>", "to {to} from {from}", "{to} <- {from}",
        ][..]),
        disk_comes_last: bool,
        (verb, stop) in (select(&["", "W0 "][..]), select(&["", ".", " W4"][..])),
        title in select(&["", "=== W5 W6 ===\n", "W5: 4\n\n", "Towers of Hanoi with 4 disks\n"][..]),
        prompt in select(&["", "", "W6 W7? ", "请输入层数："][..]),
        total in select(&["", "W7 15 W5\n", "\nTotal moves: 15\n", "PS C:\\work> "][..]),
        dump in select(&[None, None, Some("\n"), Some("    ")][..]),
    ) -> Style {
        let worded = |text: &str| (0..).zip(&words).fold(text.to_owned(), |text, (n, word)| text.replace(&format!("W{n}"), &format!("{word}{}", &"bcdfgjkl"[n..=n].repeat(usize::from(word.is_ascii())))));
        let core = if disk_comes_last { format!("{ends} {}", disk.trim()) } else { format!("{disk}{ends}") };
        let line = worded(&format!("{step}{verb}{}{stop}", core.trim()));
        Style { line, names: names.split(',').collect(), title: worded(title), prompt: worded(prompt), total: worded(total), dump }
    }
}

impl Style {
    /// Nothing but a line for each move.
    pub fn bare(line: &str, names: &'static str) -> Style {
        let (title, prompt, total) = Default::default();
        Style {
            line: line.into(),
            names: names.split(',').collect(),
            title,
            prompt,
            total,
            dump: None,
        }
    }

    /// The list, and the number of each move's line.
    pub fn write(&self, disks: u32, moves: &[Triple]) -> (String, Vec<u64>) {
        let (mut text, mut lines) = (format!("{}{}", self.title, self.prompt), Vec::new());
        let (mut pegs, mut line) =
            (vec![0; disks as usize + 2], self.title.lines().count() as u64 + 1);
        for (step, &made) in (1..).zip(moves) {
            text += fill(&self.line, &self.names, step, made).trim_end();
            pegs[made.0.max(1) as usize - 1] = made.2.min(2);
            if let Some(before) = self.dump {
                let position = notation(&pegs[..disks as usize]);
                let stacks = self.names.iter().zip(position.split('/'));
                text += before;
                text.extend(stacks.map(|(name, disks)| format!("{name}: [{disks}]  ")));
            }
            text += "\n";
            lines.push(line);
            line += 1 + u64::from(self.dump == Some("\n"));
        }
        (text + &self.total, lines)
    }

    pub fn has_disks(&self) -> bool {
        self.line.contains("{disk}")
    }

    pub fn shows_order(&self) -> bool {
        self.names[0] != "oak"
    }
}

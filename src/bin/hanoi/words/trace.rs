//! The words after each call of a trace. They are in the language of its moves, which `--format`
//! can make another than that of the messages.

use hanoi::write::Call;

use super::{Lang, counted, peg};

impl Lang {
    /// A call's task, in a line of a trace.
    pub fn call(self, call: &Call) -> String {
        let asides = self.details(call).into_iter().map(|detail| self.aside(&detail));
        self.task(call) + &String::from_iter(asides)
    }

    /// The same under a picture, where two asides would each take a line.
    pub fn call_in_a_caption(self, call: &Call) -> String {
        let details = self.details(call).join(self.pick("，", ", "));
        if details.is_empty() { self.task(call) } else { self.task(call) + &self.aside(&details) }
    }

    fn task(self, &Call { disks, from, via, to, direct, .. }: &Call) -> String {
        match (self, disks == 1 && direct) {
            (Lang::Zh, true) => format!("把1个盘子从{}直接移到{}", peg(from), peg(to)),
            (Lang::En, true) => format!("move 1 disk from {from} to {to}"),
            (Lang::Zh, false) => {
                let spares = Vec::from_iter(via.split(", ").map(peg)).join("、");
                format!("借助{spares}，把{disks}个盘子从{}移到{}", peg(from), peg(to))
            }
            (Lang::En, false) => {
                format!("move {} from {from} to {to} via {via}", counted(disks, "disk"))
            }
        }
    }

    /// Which disks it moves, unless they are the smallest, and which steps, if those are not shown.
    fn details(self, &Call { disks, smallest, steps, .. }: &Call) -> Vec<String> {
        let largest = smallest + disks - 1;
        let which = (smallest > 1).then(|| match disks {
            1 => self.pick(format!("{smallest}号"), format!("disk {smallest}")),
            _ => self
                .pick(format!("{smallest}至{largest}号"), format!("disks {smallest}..{largest}")),
        });
        let inside = steps.map(|steps| {
            let (first, last) = (steps.start(), steps.end());
            self.pick(format!("第{first}至{last}步"), format!("steps {first}..{last}"))
        });
        which.into_iter().chain(inside).collect()
    }

    fn aside(self, text: &str) -> String {
        self.pick(format!("（{text}）"), format!(" ({text})"))
    }
}

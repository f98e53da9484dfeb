//! The parts of the benchmark that call the library.

use std::convert::Infallible;

use hanoi::puzzle::{Move, Names, Peg, Position};
use hanoi::solve::Solution;
use hanoi::write::{Call, Listing, Picture, Trace};

use super::*;

fn solution(disks: u32) -> Solution {
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(disks, peg).unwrap());
    Solution::between(&start, &goal).unwrap()
}

impl Bench {
    /// The library should lose nothing to the command, whose pipe is no part of either figure here.
    pub fn library_listings(&self) {
        let (template, names) = ("en".parse().unwrap(), Names::default());
        let describe = |call: &Call| {
            format!("move {} disks from {} to {} via {}", call.disks, call.from, call.to, call.via)
        };
        let (tall, short) = (solution(25), solution(21));
        let traced = || Listing::new(&tall, &template, &names).trace(Trace::new(None, &describe));
        let shown = || {
            Listing::new(&short, &template, &names)
                .show(Picture::new(21, &names, 80, |_, text| text))
        };
        let views: [(&dyn Fn() -> _, _); 2] =
            [(&traced, ["25", "--trace"]), (&shown, ["21", "--show"])];
        for (listing, args) in views {
            let library = || seconds_for(|| listing().write(&mut io::sink()).unwrap());
            let ours = || to_null(command(HANOI, &[&args[..], &["--lang", "en"]].concat()));
            let times = medians(9, [&library, &ours]);
            let work = format!("{}: the library / the command", args.join(" "));
            report(&work, times[0] / times[1], Target::AtMost(1.25), &times);
        }
    }

    pub fn iterator(&self) {
        let take = |made: Move| _ = black_box(made);
        let iterated = || seconds_for(|| solution(26).moves().for_each(take));
        let recursive = || {
            let mut visit = |made| {
                take(made);
                Ok::<(), Infallible>(())
            };
            seconds_for(|| hanoi::hanoi(black_box(26), Peg::A, Peg::B, Peg::C, &mut visit))
        };
        let times = medians(9, [&iterated, &recursive]);
        report(
            "26 disks: moves() / the recursion",
            times[0] / times[1],
            Target::AtMost(3.0),
            &times,
        );
    }

    /// A list that no recursion prints makes the search try everything, and names of no meaning make it do so six times.
    pub fn mistakes(&self) {
        let text = |moves: &[Move]| {
            let name = |peg: Peg| ["oak", "elm", "ash"][peg.index()];
            let line =
                |it: &Move| format!("disk {}: {} -> {}\n", it.disk, name(it.from), name(it.to));
            moves.iter().map(line).collect::<String>()
        };
        let mut moves = Vec::from_iter(solution(10).moves());
        let right = text(&moves);
        for at in [900, 1000] {
            moves[at] = moves[at].reversed();
        }
        let wrong = text(&moves);
        // A new process has to set the candidates up too.
        let time = |text: &str| {
            fs::write(&self.file, text).unwrap();
            seconds_for(|| command(HANOI, &["check"]).arg(&self.file).output())
        };
        let times = medians(21, [&|| time(&wrong), &|| time(&right)]);
        let work = "check, 10 disks with two slips: ms more than without";
        report(work, (times[0] - times[1]) * 1e3, Target::AtMost(100.0), &times);
    }
}

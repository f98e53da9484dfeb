//! Each fast way to write, held byte for byte against the plain one.

use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::puzzle::{Board, Disk, Names, Peg, Rule};
use crate::solve::Solution;
use crate::write::{Call, Picture, Template, Trace, plain};

const BOARDS: &[(usize, Rule)] =
    &[(3, Rule::Free), (3, Rule::Adjacent), (3, Rule::Cyclic), (4, Rule::Free), (6, Rule::Free)];

fn classic(disks: Disk) -> Solution {
    tower_on(3, Rule::Free, disks).0
}

fn tower_on(pegs: usize, rule: Rule, disks: Disk) -> (Solution, Names) {
    let board = Board::new(pegs, rule).unwrap();
    let [start, goal] = [Peg::A, board.last()].map(|peg| board.tower(disks, peg).unwrap());
    (Solution::between(&start, &goal).unwrap(), board.letters())
}

fn written(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[track_caller]
fn assert_same(fast: &str, plain: &str) {
    assert_eq!(fast.lines().zip(plain.lines()).find(|(fast, plain)| fast != plain), None);
    assert_eq!(fast.len(), plain.len());
}

#[test]
fn every_preset_agrees_in_blocks_of_full_size() {
    let (solution, names) = (classic(17), Names::default());
    for template in Template::presets() {
        let listing = Listing::new(&solution, &template, &names);
        assert_same(
            &written(|out| write(&listing, out)),
            &written(|out| plain::write(&listing, out)),
        );
    }
}

#[test]
fn they_agree_at_each_digit_roll_over() {
    let (solution, template, names) = (classic(140), Template::default(), Names::default());
    for exponent in 1..=41 {
        // At 10^n the number grows; at 2 * 10^n only a digit changes.
        for leading in [1u8, 2] {
            let edge = BigUint::from(10u8).pow(exponent) * leading;
            let steps = (&edge - (&edge - 1u8).min(300u16.into()))..=edge + 300u16;
            let listing = Listing::new(&solution, &template, &names).steps(steps).unwrap();
            let fast = written(|out| write_in_blocks(&listing, 7, out));
            assert_same(&fast, &written(|out| plain::write(&listing, out)));
        }
    }
}

#[test]
fn short_and_interrupted_writes_lose_nothing() {
    struct Reluctant<'a>(&'a mut dyn Write, usize);
    impl Write for Reluctant<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.1 += 1;
            match self.1 % 97 {
                0 => Err(io::ErrorKind::Interrupted.into()),
                most => self.0.write(&bytes[..most.min(bytes.len())]),
            }
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (solution, template, names) = (classic(15), Template::default(), Names::default());
    let listing = Listing::new(&solution, &template, &names);
    let fast = written(|out| write(&listing, &mut Reluctant(out, 0)));
    assert_same(&fast, &written(|out| plain::write(&listing, out)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::with_cases(150)
    })]

    #[test]
    fn they_agree_on_any_board_template_names_and_range(
        template in r"([a-z0-9 步→]{0,9}(\{\{|\}\})?\{(step|disk|from|to)\}){1,6}[a-z。]{0,3}",
        names in "a[a-z柱]{0,15},[0-9]{1,16},[甲乙é]{1,16}",
        first in (1u128..1 << 100, 0..100u32).prop_map(|(step, shift)| (step >> shift).max(1)),
        length in 0u128..2000,
        small in 0..200usize,
        (pegs, rule) in prop::sample::select(BOARDS),
    ) {
        let board = Board::new(pegs, rule).unwrap();
        let names = board.names(&(names + &",x,y,z"[..2 * (pegs - 3)])).unwrap();
        let [start, goal] = [Peg::A, board.last()].map(|peg| board.tower(101, peg).unwrap());
        let (template, solution) = (template.parse().unwrap(), Solution::between(&start, &goal).unwrap());
        let first = first % solution.length() + 1u8;
        let steps = first.clone()..=(first + length).min(solution.length());
        let listing = Listing::new(&solution, &template, &names).steps(steps).unwrap();
        let plain = written(|out| plain::write(&listing, out));
        assert_same(&written(|out| write_in_blocks(&listing, small, out)), &plain);
        prop_assert_eq!(listing.size().bytes, plain.len().into());
    }

    #[test]
    fn they_agree_on_a_trace_of_any_depth_and_range(
        (pegs, rule) in prop::sample::select(BOARDS),
        disks in 1..40u32,
        levels in prop::option::of(1..42u32),
        first: u64,
        length in 0u32..1500,
        small in 0..200usize,
    ) {
        let (solution, names) = tower_on(pegs, rule, disks);
        let first = first % solution.length() + 1u8;
        let steps = first.clone()..=(first + length).min(solution.length());
        let (template, describe) = (Template::default(), |call: &Call| format!("{call:?}"));
        let listing = Listing::new(&solution, &template, &names).steps(steps).unwrap();
        let listing = listing.trace(Trace::new(levels, &describe));
        let plain = written(|out| plain::write(&listing, out));
        assert_same(&written(|out| write_in_blocks(&listing, small, out)), &plain);
    }

    #[test]
    fn kept_rows_and_stacks_are_those_of_a_picture_drawn_afresh(
        (pegs, rule) in prop::sample::select(BOARDS),
        disks in 1..25u32,
        room in 0..200usize,
        rows in 0..60usize,
        done: u64,
    ) {
        let (solution, names) = tower_on(pegs, rule, disks);
        let done = done % solution.length();
        let steps = &done + 1u8..=(&done + 80u8).min(solution.length());
        let picture = Picture::new(disks, &names, room, |disk, text| format!("<{disk}>{text}")).enlarged(rows);
        let template = "{position}".parse().unwrap();
        let listing = Listing::new(&solution, &template, &names).steps(steps).unwrap();

        let mut position = solution.position_after(&done);
        let mut expected = picture.frame(&position, None);
        for made in solution.moves().skip(usize::try_from(done).unwrap()).take(80) {
            position.play(made.from, made.to, None).unwrap();
            expected += &format!("{position}\n{}", picture.frame(&position, Some(made.disk)));
        }
        assert_same(&written(|out| listing.show(picture).write(out)), &expected);
    }
}

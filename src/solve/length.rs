//! How many moves a tower takes under a rule or with more pegs, without unfolding the recursion.

use num_bigint::BigUint;

use crate::puzzle::Disk;

/// From end to end a tower passes through all 3ⁿ positions. The middle peg is half way.
pub(super) fn adjacent(disks: Disk, to_a_neighbour: bool) -> BigUint {
    (BigUint::from(3u8).pow(disks) - 1u8) >> u8::from(to_a_neighbour)
}

/// With (1 + √3)ⁿ = x + y√3, one peg on takes x + y − 1 moves, and two pegs on x + 2y − 1.
pub(super) fn cyclic(disks: Disk, to_the_next: bool) -> BigUint {
    let (mut x, mut y) = (BigUint::ONE, BigUint::ZERO);
    for bit in (0..Disk::BITS - disks.leading_zeros()).rev() {
        (x, y) = (&x * &x + &y * &y * 3u8, x * y * 2u8);
        if disks >> bit & 1 == 1 {
            (x, y) = (&x + &y * 3u8, x + y);
        }
    }
    x + (y << u8::from(!to_the_next)) - 1u8
}

/// For t = 0, 1, 2 and on: how many disks Frame-Stewart can carry if none moves more than 2ᵗ
/// times. That is the binomial coefficient C(t + pegs − 2, t).
fn capacities(pegs: u32) -> impl Iterator<Item = u64> {
    (1..).scan(1, move |capacity, t| {
        Some(std::mem::replace(capacity, *capacity * (t + u64::from(pegs) - 2) / t))
    })
}

pub(super) fn frame_stewart(disks: Disk, pegs: u32) -> BigUint {
    let (mut moves, mut counted) = (BigUint::ZERO, 0);
    for (t, capacity) in capacities(pegs).enumerate() {
        let reached = capacity.min(disks.into());
        if reached == counted {
            break;
        }
        moves += BigUint::from(reached - counted) << t;
        counted = reached;
    }
    moves
}

/// How many of the top disks to set aside, so that no disk moves more often than it must.
pub(super) fn set_aside(disks: Disk, pegs: u32) -> Disk {
    if pegs <= 3 {
        return disks - 1;
    }
    let full =
        capacities(pegs).zip(capacities(pegs - 1)).take_while(|&(all, _)| all < disks.into());
    full.last().map_or(0, |(top, bottom)| (top as Disk).min(disks - bottom as Disk))
}

//! `hanoi check`.

mod cases;
mod grading;
mod input;
mod last_block;
mod mistakes;
mod planted_faults;
mod saved_listings;
mod verdicts;
mod wordings;
mod wrong_programs;

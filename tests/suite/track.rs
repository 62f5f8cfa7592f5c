//! The mine-cart track's rules, and the command that prints it.

use std::{
    io::Read,
    iter,
    process::{Command, Stdio},
};

use emberdeep::{
    game::{Drive, Ride},
    track::{Column, SIGHT, Track},
};
use proptest::prelude::*;

use crate::{command_line::Folder, support::seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_free_column_comes_exactly_where_the_blocked_lane_changes(seed: u32) {
        let columns = Vec::from_iter(Track::new(seed).take(500));
        prop_assert_ne!(columns[0], Column::Free);
        for window in columns.array_windows() {
            match *window {
                [Column::Blocked(before), Column::Free, after] => prop_assert!(after.blocks(before.other())),
                [Column::Blocked(before), next, _] => prop_assert!(next.blocks(before)),
                [_, next, _] => prop_assert_ne!(next, Column::Free),
            }
        }
    }

    #[test]
    fn a_run_starts_empty_and_the_obstacles_roll_in(seed: u32) {
        let mut ride = Ride::endless(seed);
        let mut run = iter::repeat_with(|| {
            ride.drive(Drive::Roll);
            ride.column(0)
        });
        prop_assert!(run.by_ref().take(SIGHT).all(|column| column == Column::Free));
        prop_assert!(run.take(50).eq(Track::new(seed).take(50)));
    }
}

#[test]
fn the_lane_changes_after_half_of_the_obstacles() {
    let changes = Track::new(7).take(300_000).filter(|&column| column == Column::Free).count();
    assert!((99_000..101_000).contains(&changes), "{changes}");
}

#[test]
fn a_perfect_driver_survives_a_million_columns() {
    for seed in [0, 7, u32::MAX] {
        let mut ride = Ride::endless(seed);
        for _ in 0..1_000_000 {
            if ride.column(1).blocks(ride.lane()) {
                ride.drive(Drive::Steer(ride.lane().other()));
            }
            assert!(!ride.has_crashed());
            ride.drive(Drive::Roll);
            assert!(!ride.has_crashed());
        }
    }
}

#[test]
fn a_seed_prints_the_same_two_lanes_everywhere() {
    let folder = Folder::new();
    let left = "...XX...XXX...XX...XX...X....X..";
    let right = "XX....X.....X....X....X...XX...X";
    assert_eq!(folder.ok("cart --seed 7 --print 32"), format!("{left}\n{right}\n"));
    assert_eq!(folder.ok("cart --seed 7 --print 0"), "\n\n");
}

#[test]
fn a_random_seed_is_told_and_bad_arguments_are_wrong_usage() {
    let folder = Folder::new();
    let ran = folder.run("cart --print 90");
    assert_eq!(folder.ok(&format!("cart --print 90 --{}", ran.err)), ran.out);
    folder.fails("cart --seed 4294967296 --print 5", 2, "--seed");
    folder.fails("cart --print many", 2, "--print");
}

#[test]
fn printing_streams_and_ends_well_when_the_reader_leaves() {
    let mut cart = Command::new(env!("CARGO_BIN_EXE_emberdeep"))
        .args(["cart", "--seed", "7", "--print", &u64::MAX.to_string()])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    cart.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let ended = cart.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}

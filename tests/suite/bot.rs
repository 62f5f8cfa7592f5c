//! The bot plays whole games, and only by what it has seen.

use std::assert_matches;

use emberdeep::{
    bot::{Bot, Fate, Tactics, trial},
    game::{Command, Game},
    venture::Venture,
};

use crate::scenario::{company, game};

fn fate(mut game: Game, tactics: Tactics) -> Fate {
    trial(&mut game, tactics, |_, _| {}).fate
}

#[test]
fn it_comes_through_the_tutorial() {
    assert_eq!(fate(Venture::tutorial().enter(company(1)).game, Tactics::Full), Fate::Won);
}

#[test]
fn it_plays_a_campaign_to_an_end_and_dies_early_if_it_only_walks_and_attacks() {
    let start = Venture::campaign(0).enter(company(0)).game;
    assert_matches!(fate(start.clone(), Tactics::Full), Fate::Won | Fate::Killed(_));
    assert_matches!(fate(start, Tactics::Plain), Fate::Killed(_));
}

#[test]
fn it_plays_two_maps_alike_until_it_has_seen_where_they_differ() {
    let moves = |grid| {
        let (mut game, mut bot) =
            (game(grid, r#"'k': Key("iron"), 'D': Door(lock: "iron")"#), Bot::new(Tactics::Full));
        let mut moves = Vec::new();
        while let Some((command, _)) = bot.act(&mut game) {
            moves.push(command);
        }
        moves
    };
    let [left, right] = ["k+...@..+.D>", ".+...@..+kD>"].map(moves);
    let first_door = left.iter().position(|command| *command == Command::Use).unwrap();
    assert!(left[..=first_door] == right[..=first_door] && left != right);
}

#[test]
fn it_throws_across_a_pit_and_says_when_there_is_no_way() {
    let legend = "'_': HeldPlate(opens: ['G']), 'G': Gate, 'o': Pit, 'r': Rubble";
    assert_eq!(fate(game("_.o@rG.>", legend), Tactics::Full), Fate::Won);
    assert_eq!(fate(game("_.o@.G.> ######## r#######", legend), Tactics::Full), Fate::Stuck);
}

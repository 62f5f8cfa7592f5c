//! The solver against a search that knows nothing of areas or puzzles: it makes every move, from
//! every cell, through the game's public commands.

use std::collections::HashMap;

use emberdeep::{
    game::{Command, Ending, Event, Missile, Place, Timer, World},
    grid::Turn,
    map::{Entry, Level},
    random::Dice,
    solve::{self, Outcome},
};

use crate::support::{Played, map_text, read};

/// Glyphs that are put in together, and what they mean.
const KITS: [(&str, &str); 25] = [
    ("kD", r#"'k': Key("iron"), 'D': Door(lock: "iron")"#),
    ("jEE", r#"'j': Key("gold"), 'E': Door(lock: "gold")"#),
    ("qqFF", r#"'q': Key("bone"), 'F': Door(lock: "bone")"#),
    ("LG", "'L': Lever(toggles: ['G']), 'G': Gate"),
    ("MHJ", "'M': Lever(toggles: ['H', 'J']), 'H': OpenGate, 'J': Gate"),
    ("Tx", "'T': Teleporter(to: 'x'), 'x': Spot"),
    ("UV", "'U': Teleporter(to: 'V'), 'V': Teleporter(to: 'U')"),
    ("BK", "'B': Button(opens: ['K'], ticks: 3), 'K': Gate"),
    ("bS", "'b': Button(opens: ['S']), 'S': SecretWall"),
    ("_Nc", r#"'_': HeldPlate(opens: ['N']), 'N': Gate, 'c': Item("coin")"#),
    ("=P", "'=': HeldPlate(toggles: ['P']), 'P': OpenGate"),
    ("^Q", "'^': Plate(closes: ['Q']), 'Q': OpenGate"),
    ("~R", "'~': Plate(toggles: ['R'], ticks: 2), 'R': Gate"),
    ("lo", "'l': Lever(toggles: ['o']), 'o': Pit"),
    ("12X", "'1': Lever, '2': Sconce(side: South), 'X': Gate(needs: ['1'], unless: ['2'])"),
    ("WYi", r#"'W': Shrine(wants: "idol", opens: ['Y']), 'Y': Gate, 'i': Item("idol")"#),
    ("+%I", "'%': Spinner, 'I': IllusoryWall"),
    ("yZz", "'y': Button(toggles: ['Z']), 'Z': Teleporter(to: 'z', off: true), 'z': Spot"),
    ("Cu", r#"'C': Chest(holds: ["gem"], lock: "iron"), 'u': Key("iron")"#),
    ("r", "'r': Rubble"),
    ("s", r#"'s': Item("skull")"#),
    ("n4", r#"'n': All([HeldPlate(toggles: ['4']), Monster("rat")]), '4': OpenGate"#),
    ("w3g", r#"'w': Shrine(wants: "gem", opens: ['3']), '3': Gate, 'g': Item("gem")"#),
    ("v", r#"'v': Shrine(wants: "gem")"#),
    ("mmmm-A", r#"'m': Item("bread"), '-': HeldPlate(opens: ['A']), 'A': Gate"#),
];

/// A small maze with a few kits thrown into it, as RON.
fn random_map(dice: &mut Dice, kits: usize, ends: &str) -> String {
    // A comb is all choke points, so it falls apart into puzzles; the others are full of loops.
    let (width, height, is_comb) =
        dice.one_of([(11, 2, true), (9, 3, true), (7, 3, false), (5, 4, false), (9, 2, false)]);
    let is_wall =
        |dice: &mut Dice, cell: usize| match (cell % width % 2 == 1, cell / width % 2 == 1) {
            (is_between, is_spine) if is_comb => is_between && !is_spine,
            (true, true) => dice.percent(90),
            _ => dice.percent(14),
        };
    let mut cells: Vec<char> =
        (0..width * height).map(|cell| if is_wall(dice, cell) { '#' } else { '.' }).collect();
    let (mut deck, mut spots) = (KITS, Vec::from_iter(0..cells.len()));
    dice.shuffle(&mut deck);
    dice.shuffle(&mut spots);
    let glyphs = ends.chars().chain(deck[..kits].iter().flat_map(|kit| kit.0.chars()));
    spots.into_iter().zip(glyphs).for_each(|(spot, glyph)| cells[spot] = glyph);
    let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
    map_text(&rows.join(" "), &deck[..kits].iter().map(|kit| kit.1).collect::<Vec<_>>().join(", "))
}

#[derive(PartialEq, Eq, Hash)]
struct Fingerprint {
    place: Place,
    ending: Option<Ending>,
    switches: Vec<bool>,
    timers: Vec<Timer>,
    monsters: Vec<Place>,
    things: Vec<(Option<Place>, String)>,
}

fn fingerprint(world: &World) -> Fingerprint {
    let party = world.party();
    let carried = party
        .pack
        .iter()
        .chain(party.keys.iter().map(|key| &key.name))
        .map(|name| (None, name.to_string()));
    let lying = world.all_parts().flat_map(|(place, _)| {
        world.pile(place).iter().take(2).map(move |item| (Some(place), item.to_string()))
    });
    let mut things: Vec<_> = carried.chain(lying).collect();
    things.sort();
    let switches =
        world.all_parts().map(|(place, part)| world.is_on(place.switch(part.id))).collect();
    Fingerprint {
        place: party.place,
        ending: world.ending(),
        switches,
        timers: world.timers().to_vec(),
        monsters: world.monster_places().collect(),
        things,
    }
}

/// The solver's stated assumptions: items are only ever left on plates, and not thrown through
/// plain doors. Rocks are rationed, or there would be no end of states.
fn is_considered(before: &World, events: &[Event], after: &World) -> bool {
    let holds =
        |place, test: fn(&Entry) -> bool| before.parts_at(place).any(|part| test(part.entry));
    let is_thrown = events.iter().any(|event| matches!(event, Event::Flew { .. }));
    let is_parted_with = events.iter().any(|event| matches!(event, Event::Released(_)));
    let is_placed = events.iter().any(|event| match event {
        Event::Landed { at, .. } if is_thrown && *at == before.party().place => false,
        Event::Landed { at, .. } if holds(*at, |it| matches!(it, Entry::Plate(_))) => is_thrown,
        Event::Landed { at, .. } => {
            before.pile(*at).is_empty() && holds(*at, |it| matches!(it, Entry::HeldPlate(_)))
        }
        Event::Worked(switch) => matches!(before.part(*switch).entry, Entry::Shrine(_)),
        _ => false,
    });
    let crosses_door = events.iter().any(|event| match event {
        Event::Flew { missile: Missile::Item(_), from, to } => {
            (1..from.at.distance(to.at)).any(|cells| {
                holds(from.moved_to(from.at.stride(before.party().facing, cells)), |it| {
                    *it == Entry::DOOR
                })
            })
        }
        _ => false,
    });
    let rocks = after.party().pack.iter().filter(|item| &***item == "rock").count();
    let digs = events.iter().any(|event| matches!(event, Event::Took { from: None, .. }));
    (!is_parted_with || is_placed) && !crosses_door && rocks <= if digs { 2 } else { 4 }
}

/// Whether it can be finished, and whether some play is then stuck. `None` if it is too large.
fn brute_force(start: &World) -> Option<(bool, bool)> {
    let (mut worlds, mut sources) = (vec![start.clone()], vec![Vec::new()]);
    let mut numbers = HashMap::from([(fingerprint(start), 0)]);
    let mut index = 0;
    while let Some(mut world) = worlds.get(index).cloned() {
        let mut kinds = world.party().pack.clone();
        kinds.dedup();
        let loads = kinds
            .into_iter()
            .flat_map(|item| [Command::Put(Some(item.clone())), Command::Throw(Some(item))]);
        let commands: Vec<Command> = [
            Command::Step(Turn::Ahead),
            Command::Use,
            Command::Take,
            Command::Attack,
            Command::Wait,
        ]
        .into_iter()
        .chain(loads)
        .collect();
        for _ in 0..4 {
            world.play("e");
            for command in &commands {
                let (mut next, mut events) = (world.clone(), Vec::new());
                if next.perform(command, &mut events).is_ok()
                    && is_considered(&world, &events, &next)
                {
                    let number = *numbers.entry(fingerprint(&next)).or_insert(worlds.len());
                    if number == worlds.len() {
                        worlds.push(next);
                        sources.push(Vec::new());
                    }
                    sources[number].push(index);
                }
            }
        }
        index += 1;
        (worlds.len() < 3000).then_some(())?;
    }
    let mut pending: Vec<usize> =
        (0..worlds.len()).filter(|&number| worlds[number].ending().is_some()).collect();
    let mut has_way_out = vec![false; worlds.len()];
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut has_way_out[number], true) {
            pending.extend(&sources[number]);
        }
    }
    let is_finishable = worlds.iter().any(|world| world.ending() == Some(Ending::Finished));
    Some((is_finishable, is_finishable && has_way_out.contains(&false)))
}

/// Returns how many cases were unfinishable, sound and softlocked.
fn compare(cases: u32, maps: impl Fn(&mut Dice) -> Vec<String>) -> [u32; 3] {
    let scale: u32 = std::env::var("BRUTE_FORCE_SCALE").map_or(1, |it| it.parse().unwrap());
    let mut tally = [0; 3];
    for case in 0..cases * scale {
        let texts = maps(&mut Dice::new(case, 0));
        // Too many kits for a small grid leave a link to nothing.
        let Ok(levels) = texts.iter().map(|text| read(text)).collect::<Result<Vec<Level>, _>>()
        else {
            continue;
        };
        let (world, text) = (World::begin(levels), texts.join("\n"));
        let Some(expected) = brute_force(&world) else { continue };
        let found = match solve::check(&world).outcome {
            Outcome::Finishable { solution, softlocks } => {
                assert_eq!(
                    world.clone().after(&solution.moves.to_string()).ending(),
                    Some(Ending::Finished),
                    "{text}"
                );
                for play in &softlocks {
                    let stuck = world.clone().after(&play.moves.to_string());
                    assert!(
                        brute_force(&stuck).is_none_or(|(is_finishable, _)| !is_finishable),
                        "{}\n{text}",
                        play.moves
                    );
                }
                (true, !softlocks.is_empty())
            }
            Outcome::Unfinishable { .. } => (false, false),
            Outcome::Undecided { .. } => panic!("undecided:\n{text}"),
        };
        assert_eq!(found, expected, "(finishable, softlock) of case {case}:\n{text}");
        tally[usize::from(found.0) + usize::from(found.1)] += 1;
    }
    println!("unfinishable, sound, softlocked: {tally:?}");
    tally
}

#[test]
fn they_agree_on_random_levels() {
    let tally = compare(1500, |dice| {
        let (kits, ends) = (1 + dice.below(4), if dice.percent(15) { "@>>" } else { "@>" });
        vec![random_map(dice, kits, ends)]
    });
    assert!(tally.iter().all(|&count| count >= 40), "every verdict must come up: {tally:?}");
}

#[test]
fn they_agree_on_random_dungeons() {
    let tally = compare(800, |dice| {
        let lower_ends = if dice.percent(75) { "<>" } else { "@>" };
        vec![random_map(dice, 1, "@>"), random_map(dice, 2, lower_ends)]
    });
    assert!(tally.iter().all(|&count| count >= 15), "every verdict must come up: {tally:?}");
}

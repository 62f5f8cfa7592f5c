//! A fight in words. The log has four lines, so the blows of one side are told as one sentence.

use indexmap::IndexMap;

use crate::{
    game::{Act, Event, HeroEvent, Missile, MobEvent, Place, Seat, Travel, Who, World},
    rules::Condition,
    ui::style::{BLOOD, BRIGHT, FROST, GOLD, Line, MOSS, PLAIN, capitalised, listed},
};

/// The party is warned when so few ticks of food or light are left, and there is no more.
const LOW: u16 = 120;

/// Blows that are being gathered into a sentence.
struct Volley {
    /// Such as "The crypt rat bites".
    opening: String,
    is_hostile: bool,
    /// The harm to each victim. One who dodged has none.
    victims: IndexMap<String, u32>,
    /// What came of it, to be told afterwards.
    aftermath: Vec<Line>,
}

#[derive(Default)]
pub struct Herald {
    lines: Vec<Line>,
    volley: Option<Volley>,
}

impl Herald {
    pub fn say(&mut self, line: Line) {
        let lines = self.volley.as_mut().map_or(&mut self.lines, |volley| &mut volley.aftermath);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }

    pub fn finish(mut self) -> Vec<Line> {
        self.close();
        self.lines
    }

    fn open(&mut self, opening: String, is_hostile: bool) {
        if self.volley.as_ref().is_none_or(|volley| volley.opening != opening) {
            self.close();
            self.volley = Some(Volley {
                opening,
                is_hostile,
                victims: IndexMap::new(),
                aftermath: Vec::new(),
            });
        }
    }

    fn close(&mut self) {
        let Some(Volley { opening, is_hostile, victims, aftermath }) = self.volley.take() else {
            return;
        };
        let hit = victims.iter().filter(|(_, harm)| **harm > 0);
        let hit: Vec<String> = hit.map(|(victim, harm)| format!("{victim} for {harm}")).collect();
        self.lines.extend(match (victims.first(), hit.is_empty(), is_hostile) {
            (None, ..) => None,
            (Some((victim, _)), true, true) => Some((format!("{victim} dodges."), PLAIN)),
            (_, true, false) => Some(("You miss.".into(), PLAIN)),
            _ => Some((
                format!("{opening} {}.", listed(&hit)),
                if is_hostile { BLOOD } else { BRIGHT },
            )),
        });
        self.lines.extend(aftermath);
    }

    /// Harm outside a volley, from poison or burning, shows only as a number in the picture.
    fn strike(&mut self, victim: String, harm: u16, is_hostile: bool) {
        if let Some(volley) = self.volley.as_mut().filter(|volley| volley.is_hostile == is_hostile)
        {
            *volley.victims.entry(victim).or_default() += u32::from(harm);
        }
    }

    /// `world` is as it was before the event, and `words` are the narrator's for it. What sets off
    /// a trap or a fall is told before the harm that it does.
    pub fn hear(&mut self, event: &Event, words: Option<Line>, world: &World) {
        // A party that falls on a plate has not been hurt yet.
        let has_victims = self.volley.as_ref().is_some_and(|volley| !volley.victims.is_empty());
        if *event == Event::Ticked || has_victims && matches!(event, Event::Worked(_)) {
            self.close();
        }
        words.into_iter().for_each(|line| self.say(line));
        self.follow(event, world);
    }

    fn follow(&mut self, event: &Event, world: &World) -> Option<()> {
        let company = world.company()?;
        match *event {
            Event::Ticked => self.warn_of_supplies((company.torch, company.food), world),
            // A rest eats many ticks' worth at once.
            Event::Supplied { food: change @ ..0, .. } => {
                let food = i32::from(company.food);
                if (food + change + 1..=food).contains(&LOW.into()) {
                    self.warn_of_supplies((company.torch, LOW), world);
                }
            }
            Event::Flew { missile: Missile::Dart | Missile::Fire, .. } => {
                self.open("The trap hits".into(), true)
            }
            Event::Moved { by: Travel::Fall, .. } => self.open("The fall hurts".into(), true),
            Event::Hero(seat, ref event) => self.hear_hero(seat, event, world)?,
            Event::Mob(place, ref event) => self.hear_mob(place, event, world)?,
            Event::Dodged(who) => self.strike(name(who, world)?, 0, matches!(who, Who::Hero(_))),
            Event::Affected(who, condition, until) => {
                let is_new =
                    until > world.clock() && !world.status(who)?.has(condition, world.clock());
                let subject = capitalised(&name(who, world).filter(|_| is_new)?);
                match (who, condition) {
                    (Who::Hero(_), Condition::Weak) if company.food == 0 => {
                        self.say(("Hunger weakens you.".into(), BLOOD))
                    }
                    (Who::Hero(_), _) if !condition.is_ailment() => {
                        self.say((format!("You are {}.", condition.adjective()), FROST))
                    }
                    (Who::Hero(_), _) => {
                        self.say((format!("{subject} is {}.", condition.adjective()), BLOOD))
                    }
                    (Who::Mob(_), _) => {
                        self.say((format!("{subject} is {}.", condition.adjective()), PLAIN))
                    }
                }
            }
            Event::MonsterGone { from, fell: true } => {
                self.say((format!("The {} drops out of sight.", title(from, world)?), BRIGHT))
            }
            _ => {}
        }
        Some(())
    }

    fn warn_of_supplies(&mut self, torch_and_food: (u16, u16), world: &World) {
        let carried = || world.party().pack.iter().map(|item| world.rules().item(item));
        let warning = match torch_and_food {
            (LOW, _) if !carried().any(|it| it.light() > 0) => "Your last torch is guttering.",
            (1, _) if !carried().any(|it| it.light() > 0) => "Your last torch goes out.",
            (_, LOW) if !carried().any(|it| it.food() > 0) => "Your food is nearly gone.",
            _ => return,
        };
        self.say((warning.into(), BLOOD));
    }

    fn hear_hero(&mut self, seat: Seat, event: &HeroEvent, world: &World) -> Option<()> {
        let (hero, rules) = (&world.company()?[seat], world.rules());
        let name = &hero.name;
        match event {
            HeroEvent::Acted(Act::Blow) => self.open("You hit".into(), false),
            HeroEvent::Acted(Act::Spell(spell)) => {
                self.open(format!("{name}'s {} hits", rules.spell(spell).title), false)
            }
            HeroEvent::Acted(Act::Item(item)) => {
                self.say((format!("{name} uses the {}.", rules.item(item).title), PLAIN));
                self.open("It hits".into(), false);
            }
            HeroEvent::Hurt(points, _) => {
                self.strike(name.clone(), *points, true);
                if *points >= hero.health {
                    self.say((format!("{name} falls! Salts or a fountain will wake them."), BLOOD));
                }
            }
            HeroEvent::Healed(_) if !hero.is_alive() => {
                self.say((format!("{name} draws breath again!"), MOSS))
            }
            HeroEvent::Healed(points) if self.volley.is_some() => {
                self.say((format!("{name} regains {points}."), MOSS))
            }
            HeroEvent::Learned(spell) => {
                self.say((format!("{name} learns {}.", rules.spell(spell).title), GOLD))
            }
            HeroEvent::Advanced(_) => {
                self.say((format!("{name} reaches level {}.", hero.level() + 1), GOLD))
            }
            HeroEvent::Healed(_) | HeroEvent::Became { .. } | HeroEvent::Wore(..) => {}
        }
        Some(())
    }

    fn hear_mob(&mut self, place: Place, event: &MobEvent, world: &World) -> Option<()> {
        let (mob, title) = (world.monster(place)?, title(place, world)?);
        let kind = world.kind_of(mob);
        let is_interjected = self.volley.as_ref().is_some_and(|volley| volley.is_hostile);
        let mut tell = |words: &str, colour| self.say((format!("The {title} {words}"), colour));
        match *event {
            MobEvent::WoundUp { .. } => tell("winds up!", GOLD),
            MobEvent::Staggered => tell("is thrown off its stroke!", MOSS),
            MobEvent::Whiffed => tell("strikes empty air.", MOSS),
            MobEvent::Guarded if !kind.is_boss() => tell("shrugs off most of it.", PLAIN),
            MobEvent::Split(_) => tell("splits in two!", GOLD),
            MobEvent::Stole(ref item) => {
                tell(&format!("runs off with the {}!", world.rules().item(item).title), GOLD)
            }
            MobEvent::Gasped(_) => self.open(format!("The {title}'s last gasp hits"), true),
            MobEvent::Attacked(attack) => {
                let attack = kind.attacks.get(attack)?;
                match attack.power.aim.range() {
                    Some(_) => self.open(format!("The {title} {}", attack.verb), true),
                    None => tell(&format!("{}.", attack.verb), GOLD),
                }
            }
            MobEvent::Hurt { member, points, element } => {
                // A riposte or a trap, in the middle of a sentence about harm to the party.
                if is_interjected && element.is_physical() {
                    tell(&format!("takes {points}."), BRIGHT);
                }
                match (mob.members.get(member)? <= &points, mob.members.len()) {
                    (true, 1) => tell("is slain.", GOLD),
                    (true, _) => self.say((format!("One {title} falls."), GOLD)),
                    (false, _) => {}
                }
                self.strike(format!("the {title}"), points, false);
            }
            _ => {}
        }
        Some(())
    }
}

/// `None` for a monster that the party could know nothing of.
fn title(place: Place, world: &World) -> Option<&str> {
    let mob = world.monster(place).filter(|_| world.is_in_plain_view(place))?;
    Some(&world.kind_of(mob).title)
}

fn name(who: Who, world: &World) -> Option<String> {
    match who {
        Who::Hero(seat) => Some(world.company()?[seat].name.clone()),
        Who::Mob(place) => Some(format!("the {}", title(place, world)?)),
    }
}

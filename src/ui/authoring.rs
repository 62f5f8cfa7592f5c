//! What reloads and the author's keys do to the game in play.

use super::{
    input::Key,
    page::{Flow, Route},
    shell::Shell,
    style::{BLOOD, FROST, MOSS},
    workshop::{Bulletin, Tool, Workshop},
};
use crate::{
    game::{Command, Game},
    stored::Snapshot,
    venture::Venture,
};

impl Shell {
    /// Takes in one bulletin, if any is waiting.
    pub fn read_bulletin(&mut self) -> Option<Flow> {
        let (workshop, session) = (self.workshop.as_mut()?, self.session.as_mut()?);
        match workshop.bulletins.try_recv().ok()? {
            Bulletin::Broken(error) => workshop.error = Some(error),
            Bulletin::Judged(Ok(verdict)) => session.say(verdict, MOSS),
            Bulletin::Judged(Err(verdict)) => session.say(verdict, BLOOD),
            Bulletin::Loaded(Venture { levels, rules, provenance, pictures }) => {
                workshop.error = None;
                let (now, world) = (session.snapshot(), session.game().world());
                let is_same = (world.levels(), world.rules(), &now.provenance, &now.pictures)
                    == (&levels, &rules, &provenance, &pictures);
                if !is_same {
                    let mut game = now.game.revised(levels, rules);
                    if workshop.is_revealed {
                        game.reveal();
                    }
                    session.say("Reloaded.", FROST);
                    self.revise(Snapshot { game, provenance, pictures });
                    return Some(Flow::Restart(Route::Play));
                }
            }
        }
        Some(Flow::Stay)
    }

    /// Does nothing if the key is not one of the author's, or if there is no author.
    pub fn press_authors_key(&mut self, key: Key) -> Flow {
        let tool = Tool::ALL.into_iter().find(|(.., own)| *own == key);
        tool.and_then(|(tool, ..)| self.use_tool(tool)).map_or(Flow::Stay, Flow::Open)
    }

    /// Returns the screen that the tool needs, if it needs one.
    pub fn use_tool(&mut self, tool: Tool) -> Option<Route> {
        let (workshop, session) = (self.workshop.as_mut()?, self.session.as_mut()?);
        match tool {
            Tool::Coordinates => workshop.shows_coordinates ^= true,
            Tool::PassWalls => {
                workshop.passes_walls ^= true;
                let verb = if workshop.passes_walls { "walk" } else { "no longer walk" };
                session.say(format!("You {verb} through walls."), FROST);
            }
            Tool::Reveal | Tool::Jump => {
                workshop.is_revealed = true;
                self.tamper(Game::reveal);
                return Some(if tool == Tool::Jump { Route::Jump } else { Route::Map });
            }
        }
        None
    }

    /// Returns whether `command` was a step that has now been taken through a wall.
    pub fn pass_through_wall(&mut self, command: &Command) -> bool {
        let beyond = match (command, self.game(), &self.workshop) {
            (Command::Step(way), Some(game), Some(Workshop { passes_walls: true, .. })) => {
                game.beyond_the_wall(game.world().party().facing.turned(*way))
            }
            _ => None,
        };
        beyond.inspect(|&place| self.tamper(|game| game.place_party(place))).is_some()
    }

    /// Changes the game from outside its rules.
    pub fn tamper(&mut self, change: impl FnOnce(&mut Game)) {
        let Some(session) = &self.session else { return };
        let mut next = session.snapshot().clone();
        change(&mut next.game);
        if next.game != *session.game() {
            self.revise(next);
        }
    }

    fn revise(&mut self, next: Snapshot) {
        self.host.record_revision(&next);
        self.session.iter_mut().for_each(|session| session.replace(next.clone()));
    }
}

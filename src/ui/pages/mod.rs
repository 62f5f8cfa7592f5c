//! A file for each screen.

mod advance;
mod arcade;
mod ask;
mod automap;
mod book;
mod chronicle;
mod descent;
mod ending;
mod finale;
mod foe;
mod help;
mod keys;
mod muster;
mod options;
mod pack;
mod pause;
mod play;
mod saves;
mod title;
mod tools;
mod viewer;

pub use viewer::Viewer;

use super::{
    page::Route,
    screen::{Focused, Screen},
    shell::Shell,
};

pub fn open(route: Route, shell: &mut Shell) -> Box<dyn Screen> {
    match route {
        Route::Title => Focused::boxed(title::Title::new(shell)),
        Route::Muster(seed) => Focused::boxed(muster::Muster::new(seed)),
        Route::Play if shell.game().is_some_and(|game| game.world().escape().is_some()) => {
            Focused::boxed(finale::Finale::default())
        }
        Route::Play => Focused::boxed(play::Play::default()),
        Route::Pause => Focused::boxed(pause::Pause::default()),
        Route::Pack(seat) => Focused::boxed(pack::Pack::new(seat, shell)),
        Route::Parting(action) => Focused::boxed(pack::Pack::for_parting(action, shell)),
        Route::Book => Focused::boxed(book::Book::new(shell)),
        Route::Advance(seat) => Focused::boxed(advance::Advance { seat }),
        Route::Map => Focused::boxed(automap::Automap::new(shell)),
        Route::Jump => Focused::boxed(automap::Automap::for_jumping(shell)),
        Route::Tools => Focused::boxed(tools::Tools),
        Route::Chronicle => Focused::boxed(chronicle::Chronicle::default()),
        Route::Foe => Focused::boxed(foe::Foe),
        Route::Help => Focused::boxed(help::Help::default()),
        Route::Options => Focused::boxed(options::Options),
        Route::Keys => Focused::boxed(keys::Keys::default()),
        Route::Load => Focused::boxed(saves::Saves::to_load(shell)),
        Route::Save => Focused::boxed(saves::Saves::to_write(shell)),
        Route::Ending => Focused::boxed(ending::Summary::new(shell)),
        Route::Descent => Focused::boxed(descent::Descent::new(shell)),
        Route::Arcade(seed) => Focused::boxed(arcade::Arcade::new(seed, shell)),
        Route::Ask { question, text, longest, keypad } => {
            Focused::boxed(ask::Ask { question, text, longest, keypad })
        }
    }
}

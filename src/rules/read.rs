//! From the text of a rules file to a chapter, with every problem found on the way.
//!
//! The first parse sets each entry aside as raw text. That gives it a place in the file, and lets
//! one bad entry be reported without hiding the next.

use std::collections::{BTreeMap, btree_map::Entry};

use ron::value::RawValue;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    chapter::{Chapter, RULES_VERSION},
    name::Name,
};
use crate::text::{Document, Pairs, Problem, Problems, Severity, Span};

/// The most entries that one table of a file can hold.
const MAX_ENTRIES: usize = 4096;

/// Something that a rules file defines.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Theme(Name),
    Item(Name),
    Monster(Name),
    Spell(Name),
    Recruit(Name),
    Class(Name),
    Usual,
    Pack,
    Fists,
    Levels,
}

/// Where a file defines each subject that could be read, from its name to its end.
pub type Contents = Vec<(Subject, Span)>;

#[derive(Default, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields, bound = "'de: 'a")]
struct Outline<'a> {
    version: IgnoredAny,
    themes: Pairs<'a>,
    items: Pairs<'a>,
    monsters: Pairs<'a>,
    spells: Pairs<'a>,
    recruits: Pairs<'a>,
    classes: Pairs<'a>,
    usual: Option<&'a RawValue>,
    pack: Option<&'a RawValue>,
    fists: Option<&'a RawValue>,
    levels: Option<&'a RawValue>,
}

/// The chapter is whole only if no error was added to `problems`.
pub fn read(document: &Document, problems: &mut Problems) -> (Chapter, Contents) {
    let outline = document.parse_versioned::<Outline>(RULES_VERSION).unwrap_or_else(|problem| {
        let shape = "a rules file reads Rules(version: 1, monsters: { \"name\": Monster(…) })";
        let is_at_start = problem.span.start <= document.text.find(['(', '{']).unwrap_or(0);
        let help = problem.help.clone().or(is_at_start.then(|| shape.to_owned()));
        problems.add(problem.with_help(help));
        Outline::default()
    });
    let mut reader = Reader { document, problems, contents: Contents::new() };
    let chapter = Chapter {
        version: outline.version,
        themes: reader.table(outline.themes, Subject::Theme),
        items: reader.table(outline.items, Subject::Item),
        monsters: reader.table(outline.monsters, Subject::Monster),
        spells: reader.table(outline.spells, Subject::Spell),
        recruits: reader.table(outline.recruits, Subject::Recruit),
        classes: reader.table(outline.classes, Subject::Class),
        usual: reader.field(outline.usual, Subject::Usual),
        pack: reader.field(outline.pack, Subject::Pack),
        fists: reader.field(outline.fists, Subject::Fists),
        levels: reader.field(outline.levels, Subject::Levels),
    };
    (chapter, reader.contents)
}

struct Reader<'a> {
    document: &'a Document,
    problems: &'a mut Problems,
    contents: Contents,
}

impl<'a> Reader<'a> {
    fn field<T: Deserialize<'a>>(
        &mut self,
        raw: Option<&'a RawValue>,
        subject: Subject,
    ) -> Option<T> {
        let (value, span) = self.document.value(raw?, self.problems)?;
        self.contents.push((subject, span));
        Some(value)
    }

    /// An entry that cannot be read is a blank, so that naming it is no further error.
    fn table<T: Deserialize<'a> + Default>(
        &mut self,
        Pairs(pairs): Pairs<'a>,
        subject: fn(Name) -> Subject,
    ) -> BTreeMap<Name, T> {
        let mut table = BTreeMap::new();
        for (key, value) in pairs {
            if self.problems.is_full(Severity::Error) {
                break;
            }
            let Some((name, span)) = self.document.value::<Name>(key, self.problems) else {
                continue;
            };
            if name.is_empty() {
                self.problems.add(Problem::error(span, "a name cannot be empty"));
                continue;
            }
            if table.len() == MAX_ENTRIES {
                let message = format!("the limit is {MAX_ENTRIES} entries");
                self.problems.add(Problem::error(span, message));
                break;
            }
            let Entry::Vacant(place) = table.entry(name.clone()) else {
                let problem = Problem::error(span, format!("`{name}` is given twice"));
                self.problems.add(problem.with_help("rename one of them".to_owned()));
                continue;
            };
            let (thing, whole) = self.document.value(value, self.problems).unzip();
            self.contents.extend(whole.map(|whole| (subject(name), span.start..whole.end)));
            place.insert(thing.unwrap_or_default());
        }
        table
    }
}

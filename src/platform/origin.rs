//! A file that was read, and what is wrong with it.

use std::{fmt::Display, path::Path};

use super::store::read_bytes;
use crate::{
    grid::Pos,
    map::{Flaw, Locator},
    text::{Document, MAX_FILE_BYTES, Problem, Problems, Severity, Span, printable},
};

/// Where a part of a dungeon came from, and what is wrong with it.
#[derive(Debug, Default)]
pub struct Origin {
    pub label: String,
    /// `None` for a generated level, and for a file that could not be read.
    pub document: Option<Document>,
    pub locator: Option<Locator>,
    pub problems: Problems,
}

impl Origin {
    pub fn named(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub(super) fn with_problem(path: &Path, problem: Problem) -> Self {
        let mut origin = Self::named(path.display().to_string());
        origin.problems.add(problem);
        origin
    }

    pub(super) fn unreadable(path: &Path, why: impl Display) -> Self {
        Self::with_problem(path, Problem::error(0..0, format!("cannot read it: {why}")))
    }

    /// Reads a text file. If that fails, the reason is the origin's one problem.
    pub(super) fn read(path: &Path) -> Self {
        let decode = |bytes: Vec<u8>| {
            let mut origin = Self::named(path.display().to_string());
            origin.document = Some(Document::decode(&origin.label, &bytes, &mut origin.problems));
            origin
        };
        read_bytes(path, MAX_FILE_BYTES).map_or_else(|error| Self::unreadable(path, error), decode)
    }

    /// Where a cell is in the file, if there is one.
    pub fn span_of(&self, at: Pos) -> Span {
        let file = self.document.as_ref().zip(self.locator.as_ref());
        file.map_or_default(|(document, locator)| locator.cell(document, at))
    }

    pub(super) fn add_flaw(&mut self, severity: Severity, Flaw { at, message, help }: Flaw) {
        self.problems.add(Problem { severity, message, help, span: self.span_of(at) });
    }

    /// Each error as one sentence, for a screen with little room.
    pub fn errors_in_brief(&self) -> impl Iterator<Item = String> {
        let file = Path::new(&self.label).file_name().unwrap_or_default().to_string_lossy();
        self.problems.iter().filter(|it| it.severity == Severity::Error).map(move |problem| {
            let place = self.document.as_ref().map(|it| it.line_and_column(problem.span.start));
            let place = place.map_or_default(|(line, column)| format!(":{line}:{column}"));
            let help = problem.help.as_ref().map_or_default(|help| format!(" ({help})"));
            printable(&format!("{file}{place}: {}{help}.", problem.message))
        })
    }

    /// Each problem as it is printed.
    pub fn rendered(&self) -> impl Iterator<Item = String> {
        self.problems.iter().map(|problem| match &self.document {
            Some(document) => document.render(problem) + "\n",
            None => {
                let help = problem.help.as_ref().map_or_default(|help| format!(" ({help})"));
                printable(&format!(
                    "{}: {}: {}{help}",
                    problem.severity, self.label, problem.message
                ))
            }
        })
    }
}

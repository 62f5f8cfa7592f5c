//! One thing wrong with a file, and where.

use std::{fmt, ops::Range};

/// Byte offsets into a document's text.
pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    pub span: Span,
}

impl Problem {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), help: None, span }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    /// A name that is none of those that are `known`.
    pub fn unknown<'a>(
        span: Span,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::error(span, format!("unknown {kind} `{name}`")).with_help(suggestion(name, known))
    }

    pub fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }
}

/// The problems of one file. Only the first few dozen of each severity are kept, so that a file
/// full of one mistake is refused as quickly as any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    kept: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Problems {
    pub const KEPT_OF_EACH: usize = 40;

    pub fn add(&mut self, problem: Problem) {
        let count = match problem.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= Self::KEPT_OF_EACH {
            let after = self.kept.partition_point(|kept| kept.span.start <= problem.span.start);
            self.kept.insert(after, problem);
        }
    }

    /// Whether any further problem of this severity would be dropped.
    pub fn is_full(&self, severity: Severity) -> bool {
        Self::KEPT_OF_EACH
            <= match severity {
                Severity::Error => self.errors,
                Severity::Warning => self.warnings,
            }
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// In the order of the file.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.kept.iter()
    }
}

/// The one of `known` that is a likely reading of `given`, if any is.
pub fn likeliest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given: String = given.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(&given, &name.to_lowercase());
    let rated = known.into_iter().map(|name| (name, likeness(name)));
    rated.filter(|it| it.1 >= 0.6).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
}

/// "did you mean …?" if one of `known` is a likely reading of `given`, else a short list of them.
pub fn suggestion<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const LONGEST_LIST: usize = 32;
    let known: Vec<&str> = known.into_iter().collect();
    match likeliest(given, known.iter().copied()) {
        Some(best) => Some(format!("did you mean `{best}`?")),
        None if (1..=LONGEST_LIST).contains(&known.len()) => {
            Some(format!("expected one of {}", known.join(", ")))
        }
        None => None,
    }
}

/// `text` with its control characters spelled out, so that a terminal shows them and obeys none.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spell).collect()
}

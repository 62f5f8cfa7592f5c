//! The text of one RON file, and the way from a piece of it back to a line and column.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use ron::{Error, error::SpannedError, extensions::Extensions, value::RawValue};
use serde::Deserialize;

use super::{
    header::Header,
    problem::{Problem, Problems, Severity, Span, printable},
};

/// The largest map or rules file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The dialect of every file: `lock: "iron"` needs no `Some`, `Lever(…)` no second pair of
/// brackets.
pub fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

#[derive(Clone, Debug)]
pub struct Document {
    /// What messages call the file.
    pub name: String,
    pub text: String,
}

impl Document {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Decodes UTF-8, or whatever a byte-order mark announces. Bytes that are neither are a
    /// problem.
    pub fn decode(name: impl Into<String>, bytes: &[u8], problems: &mut Problems) -> Self {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if malformed && let Some(start) = text.find(char::REPLACEMENT_CHARACTER) {
            let problem = Problem::error(start..start, "this is not UTF-8 text");
            problems.add(problem.with_help("save the file as UTF-8".to_owned()));
        }
        Self::new(name, text)
    }

    /// Where `piece`, a slice of this document's text, lies in it.
    pub fn span_of(&self, piece: &str) -> Span {
        self.text.substr_range(piece).map_or_default(Span::from)
    }

    /// The last of `literals` inside `whole`, each being looked for after the one before, in either
    /// letter case. Where the text is spelled otherwise, as much as was found.
    pub fn find(&self, whole: Span, literals: &[&str]) -> Span {
        let text = self.text[whole.clone()].to_ascii_lowercase();
        let found = literals.iter().fold(0..text.len(), |found, literal| {
            let offset = text[found.start..].find(&literal.to_ascii_lowercase());
            let start = offset.map(|offset| found.start + offset);
            start.map_or(found, |start| start..start + literal.len())
        });
        whole.start + found.start..whole.start + found.end
    }

    /// Parses `piece`, a slice of this document's text.
    pub fn parse<'a, T: Deserialize<'a>>(&self, piece: &'a str) -> Result<T, Problem> {
        options().from_str(piece).map_err(|error| self.explain(piece, &error))
    }

    /// Parses a value that was set aside, and gives its span. A failure goes to `problems`.
    pub fn value<'a, T: Deserialize<'a>>(
        &self,
        raw: &'a RawValue,
        problems: &mut Problems,
    ) -> Option<(T, Span)> {
        let piece = raw.trim().get_ron();
        let value = self.parse(piece).map_err(|problem| problems.add(problem)).ok()?;
        Some((value, self.span_of(piece)))
    }

    /// Parses the whole file. A version other than `1..=newest` is reported before anything else,
    /// since it explains whatever else fails.
    pub fn parse_versioned<'a, T: Deserialize<'a>>(&'a self, newest: u32) -> Result<T, Problem> {
        if let Ok(Header { version: Some(raw) }) = options().from_str(&self.text) {
            let piece = raw.trim().get_ron();
            let problem = |message| Err(Problem::error(self.span_of(piece), message));
            match self.parse::<u32>(piece)? {
                0 => return problem("format versions start at 1".to_owned()),
                version if version > newest => {
                    return problem(format!(
                        "format version {version} needs a newer Emberdeep; this one reads up to version {newest}"
                    ));
                }
                _ => {}
            }
        }
        self.parse(&self.text)
    }

    /// Turns a parser's error about `piece` into a problem with this document.
    pub fn explain(&self, piece: &str, error: &SpannedError) -> Problem {
        let offset = |at: ron::error::Position| {
            let line: usize = piece.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
            let before = piece[line..].chars().take(at.col - 1).map(char::len_utf8);
            self.span_of(piece).start + line + before.sum::<usize>()
        };
        let (start, end) = (offset(error.span.start), offset(error.span.end));
        let blank = self.text[start..end].len() - self.text[start..end].trim_start().len();
        let span = start + blank..end;
        let unknown = |what, found: &String, known: &[&'static str]| {
            Problem::unknown(span.clone(), what, found, known.iter().copied())
        };
        match &error.code {
            Error::NoSuchStructField { expected, found, .. } => unknown("field", found, expected),
            Error::NoSuchEnumVariant { expected, found, .. } => unknown("name", found, expected),
            Error::MissingStructField { field, .. } => {
                Problem::error(span, format!("the field `{field}` is missing"))
            }
            Error::ExceededRecursionLimit => Problem::error(span, "brackets are nested too deeply"),
            _ if self.text.trim().is_empty() => Problem::error(0..0, "the file is empty"),
            other => {
                let mut message = other.to_string();
                message.get_mut(..1).map(str::make_ascii_lowercase);
                Problem::error(span, message).with_help(remedy(other).map(str::to_owned))
            }
        }
    }

    /// The line and column of a byte offset, both from 1. Columns count characters.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let before = &self.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        (1 + before.matches('\n').count(), 1 + before[line_start..].chars().count())
    }

    /// The problem as a compiler would print it, with the line and a caret.
    pub fn render(&self, problem: &Problem) -> String {
        let level = match problem.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let Span { start, end } = problem.span;
        let first = self.text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let last = self.text[start..].find('\n').map_or(self.text.len(), |length| start + length);
        // The renderer shows a sign for each control character of ASCII, but lets the others through.
        let shown_to = |offset: usize| {
            self.text[first..offset].replace(|c: char| c.is_control() && !c.is_ascii(), "\u{fffd}")
        };
        let snippet = Snippet::source(shown_to(last))
            .line_start(self.line_and_column(start).0)
            .path(printable(&self.name))
            .annotation(
                AnnotationKind::Primary.span(shown_to(start).len()..shown_to(end.min(last)).len()),
            );
        let help = problem.help.iter().map(|help| Level::HELP.message(printable(help)));
        let report =
            level.primary_title(printable(&problem.message)).element(snippet).elements(help);
        Renderer::plain().render(&[report])
    }
}

/// What people most often meant when the parser says this.
fn remedy(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::ExpectedIdentifier => "a name such as East or Lever is written without quotes",
        Error::ExpectedString => "text goes in double quotes, as in Key(\"iron\")",
        Error::ExpectedChar => "a glyph is one character in single quotes, such as 'G'",
        Error::ExpectedArray => {
            "a list goes in square brackets even if it has one member, as in ['G']"
        }
        Error::ExpectedStructLike => {
            "a group of fixed size, such as the four of a party, goes in round brackets"
        }
        Error::IntegerOutOfBounds | Error::InvalidValueForType { .. } => {
            "numbers are whole and not negative; most go up to 255 or 65535, and a seed to 4294967295"
        }
        _ => return None,
    })
}

//! A map as the RON that a person would write.

use std::fmt;

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::{
    entry::Entry,
    layout::{FORMAT_VERSION, Map},
};
use crate::text;

/// Any value as RON on one line, escaped so that it reads back the same.
fn literal(value: &(impl Serialize + ?Sized)) -> Result<String, fmt::Error> {
    let one_line = PrettyConfig::new().depth_limit(0).compact_arrays(true).compact_structs(true);
    text::options().to_string_pretty(value, one_line).map_err(|_| fmt::Error)
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Inscription { text, side: None } = self {
            return write!(f, "Inscription({})", literal(text)?);
        }
        let written = literal(self)?;
        f.write_str(written.trim_suffix("()"))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Map(\n    version: {FORMAT_VERSION},")?;
        let fields = [
            ("name", self.name.as_ref().map(literal)),
            ("theme", Some(literal(&self.theme))),
            ("facing", self.facing.as_ref().map(literal)),
            ("floor", self.floor.as_ref().map(literal)),
            ("ceiling", self.ceiling.as_ref().map(literal)),
            ("local_keys", self.local_keys.then(|| literal(&true))),
        ];
        for (field, value) in fields {
            if let Some(value) = value {
                writeln!(f, "    {field}: {},", value?)?;
            }
        }
        writeln!(f, "    grid: [")?;
        for row in self.grid.rows() {
            writeln!(f, "        {},", literal(&String::from_iter(row))?)?;
        }
        writeln!(f, "    ],")?;
        if !self.legend.is_empty() {
            writeln!(f, "    legend: {{")?;
            for (glyph, entries) in &self.legend {
                let written: Vec<String> = entries.iter().map(Entry::to_string).collect();
                match &written[..] {
                    [only] => writeln!(f, "        {}: {only},", literal(glyph)?)?,
                    _ => {
                        writeln!(f, "        {}: All([{}]),", literal(glyph)?, written.join(", "))?
                    }
                }
            }
            writeln!(f, "    }},")?;
        }
        writeln!(f, ")")
    }
}

//! One value as one line, and the heading that every stored file starts with.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it is not an Emberdeep {0}")]
    Foreign(&'static str),
    #[error("format version {0} needs a newer Emberdeep")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// Line breaks in users' text are escaped, so the one at the end is the only one.
pub fn to_line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("every stored type has a form in RON") + "\n"
}

pub fn from_line<T: DeserializeOwned>(line: &str) -> Result<T, StoredError> {
    ron::from_str(line).map_err(|error| StoredError::Damaged(error.code.to_string()))
}

#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// The one that is written, and the newest that is read.
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    emberdeep: String,
    version: u32,
}

impl Format {
    pub fn heading(self) -> String {
        to_line(&Heading { emberdeep: self.name.into(), version: self.version })
    }

    /// The lines after the heading.
    pub fn open(self, text: &str) -> Result<std::str::Lines<'_>, StoredError> {
        let mut lines = text.lines();
        let heading = from_line::<Heading>(lines.next().unwrap_or_default()).ok();
        match heading.filter(|it| it.emberdeep == self.name).map(|it| it.version) {
            None | Some(0) => Err(StoredError::Foreign(self.name)),
            Some(version) if version > self.version => Err(StoredError::Newer(version)),
            Some(_) => Ok(lines),
        }
    }
}

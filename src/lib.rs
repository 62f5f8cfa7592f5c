//! Emberdeep.

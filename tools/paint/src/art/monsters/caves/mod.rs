pub(super) const MONSTERS: &[super::Monster] = &[];

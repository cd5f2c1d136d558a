//! Other Puyo simulators' links.

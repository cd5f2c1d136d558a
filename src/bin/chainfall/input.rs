//! The INPUT argument that the commands share.

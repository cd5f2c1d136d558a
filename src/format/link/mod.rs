//! Our own links.

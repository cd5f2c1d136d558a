//! Reading boards as people paste and save them.

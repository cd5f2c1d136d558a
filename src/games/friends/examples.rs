//! Boards that each show one idea.

use crate::Rules;
use crate::generate::{Example, drawn};

#[rustfmt::skip]
pub(super) fn examples() -> Vec<Example> {
    vec![
        // The As go, the Bs close up and go, and then the Cs.
        Example::new("friends-first", drawn(Rules::Friends {}, &[
            "DCCEDE",
            "EBBDED",
            "DAAEDE",
            "EAADED",
            "DBBEDE",
            "ECCDED",
        ])),
        // Four squares hold sixteen cells between them, but only eleven different ones.
        Example::new("friends-overlap", drawn(Rules::Friends {}, &[
            "AAABCB",
            "AAAABC",
            "BCAABD",
            "CBAADB",
            "BDCBCD",
        ])),
        // The ring of Bs is one large group with no square, until the As go from under its top.
        Example::new("friends-ring", drawn(Rules::Friends {}, &[
            "CDCDCD",
            "DBBBBC",
            "CBAABD",
            "DBAABC",
            "CBBBBD",
        ])),
    ]
}

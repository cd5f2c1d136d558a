//! Finding the mistake in someone's solution.

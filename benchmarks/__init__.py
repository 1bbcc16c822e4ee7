"""Every wait that a user has, beside a baseline from the same run."""

"""Work away from a request: repeated chores, and worker processes."""

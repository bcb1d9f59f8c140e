"""Web Push: who is owed a notice, what it says, and getting it to their browser's push service."""

"""Routes, live updates and guards."""

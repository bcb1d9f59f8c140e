"""The scripts that tuned the expert."""

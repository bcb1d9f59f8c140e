"""A photo in, tiles out."""

"""`serve --share`: a public address, through a tunnel."""

"""Generated photos of dominoes, and the training of the networks that read real ones."""

"""Score sheets as files: reading them as people keep them, and writing ours."""

"""Score pads and score sheets, for games played with real tiles."""

"""A thousand kills in the middle of play."""

import os
import time

from tests.support.kills import kill_repeatedly

KILLS = 1000


async def kills(folder):
    os.environ["_MEXICAN_TRAIN_SKIP_PRECOMPILING"] = "1"  # no expert plays
    started = time.perf_counter()
    parties, fates = kill_repeatedly(folder, KILLS)
    moves = sum(len(party.counted) for party in parties)
    print(f"{KILLS:,} kills in {time.perf_counter() - started:.0f} seconds: ", end="")
    print(f"all {moves:,} acknowledged moves of {len(parties)} matches are stored, once each.")
    print(f"Of the moves left unanswered, {fates['stored']} had counted and {fates['lost']} had not.")

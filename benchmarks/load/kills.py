"""A thousand kills in the middle of play."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.kills import kill_repeatedly

SERVERS, KILLS_EACH = 4, 250


async def kills(folder):
    os.environ["_MEXICAN_TRAIN_SKIP_PRECOMPILING"] = "1"  # no expert plays

    def run(number):
        (own := folder / str(number)).mkdir()
        return kill_repeatedly(own, KILLS_EACH)

    with ThreadPoolExecutor(SERVERS) as threads:
        runs = list(threads.map(run, range(SERVERS)))
    moves = sum(len(party.counted) for parties, _ in runs for party in parties)
    fates = sum((fates for _, fates in runs), Counter())
    print(f"{SERVERS * KILLS_EACH:,} kills: all {moves:,} acknowledged moves are stored, once each")
    print(
        f"Of the moves left unanswered, {fates['stored']} had counted and {fates['lost']} had not"
    )

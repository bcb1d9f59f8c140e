"""Count the moves in a round, for the table in table/durations.py.

Run `python benchmarks/durations.py`. It prints the table, then how far the estimates are from
simulations of house rules that the table leaves out.
"""

from statistics import mean

from mexican_train import Match, Rules, bots
from mexican_train.table.durations import moves_per_round

ROUNDS = 30
HOUSE_RULES: list[tuple[str, dict[str, object]]] = [
    ("classic", {"hand": 7}),
    ("classic", {"hand": 18}),
    ("classic", {"opening": "chain"}),
    ("classic", {"start": "set_aside"}),
    ("common", {"hand": 7}),
    ("common", {"hand": 20}),
    ("express", {"hand": 7}),
    ("express", {"hand": 20}),
]


def count_moves(rules: Rules, players: int, seed: int) -> int:
    """Plays, draws and passes among `chain` bots. An opening chain is laid at once, so is one."""
    game = Match(rules, [f"Seat {seat}" for seat in range(players)]).deal(seed)
    bot = bots.create("chain")
    moves, chaining = 0, None
    while game.turn is not None:
        view = game.view(game.turn)
        move = bot.choose(view)
        moves += not (view.in_opening and chaining == view.seat)
        chaining = view.seat if move.kind == "play" else None
        game.play(move)
    return moves


def simulate(rules: Rules, players: int, seeds: range = range(ROUNDS)) -> float:
    return mean(count_moves(rules, players, seed) for seed in seeds)


def main() -> None:
    for preset in ("classic", "common", "express", "branching"):
        for highest in (6, 9, 12, 15, 18):
            rules = Rules.preset(preset, set=highest)
            tables = range(2, 5 if highest == 6 else 9)
            counts = tuple(round(simulate(rules, players)) for players in tables)
            print(f'    ("{preset}", {highest}): {counts},', flush=True)
    for preset, options in HOUSE_RULES:
        rules = Rules.preset(preset, **options)
        estimate, simulated = moves_per_round(rules, 4), simulate(rules, 4)
        print(f"{preset} {options}, four players: {estimate:.0f} for {simulated:.0f} simulated")


if __name__ == "__main__":
    main()

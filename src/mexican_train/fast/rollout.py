"""Playing a round out: one seat by the judge's advice, the others as `chain` would."""

from mexican_train.fast.compiling import Array, Record, kernel
from mexican_train.fast.judge import judged_move
from mexican_train.fast.players import chain_move, nth_play
from mexican_train.fast.round import mover, next_choice, play, score

ROLLOUT_BUDGET = 200  # of nodes, for a plan made during a rollout


@kernel
def play_out(s: Record, r: Record, w: Record, network: Array, seat: int, budget: int) -> None:
    """Leaves the round's scores in `w.scores`."""
    while True:
        plays = next_choice(s, r)
        if not plays:
            break
        if mover(s) == seat:
            play(s, r, judged_move(s, r, w, network, budget))
        else:
            play(s, r, chain_move(s, r, w, budget) if plays > 1 else nth_play(s, r, 0))
    score(s, r, w.scores)

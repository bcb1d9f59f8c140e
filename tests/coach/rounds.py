from mexican_train import Match, Rules
from mexican_train.game.tiles import full_set
from tests.game.positions import play, tiles

ONE_CHAIN = "12-5 5-4 4-3 3-11"


def staged(north, south, pile="", moves="", names=("North", "South")):
    rules = Rules.preset("classic", hand=len(north.split()), start="set_aside", engines=[12])
    match, first = Match(rules, names), tiles(f"{north} {south} {pile}")
    play(match.deal(deck=first + [tile for tile in full_set(12) if tile not in first]), moves)
    return match


def blunder(south="12-1 1-2 2-6 6-7", **options):
    """North's whole hand is one chain, and North starts it where South can break it."""
    return staged(ONE_CHAIN, south, moves="12-5@c", **options)


def walkover(pile="11-9 10-8", train=0):
    """North holds a perfect chain, and South can't play at all."""
    moves = f"12-1@{train} draw pass 1-2@{train} draw pass 2-0@{train}"
    return staged("12-1 1-2 2-0", "11-10 9-8 7-7", pile, moves)

"""The deal and the hunt for the engine (rules 1 and 2)."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from mexican_train.game.errors import RulesError, quoted
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile, full_set


@dataclass(slots=True)
class Deal:
    """Where every tile is once the engine lies in the centre."""

    engine: int
    hands: list[list[Tile]]
    pile: deque[Tile]
    hunt_draws: list[int]
    finder: int | None


def shuffled(rules: Rules, random: Random) -> list[Tile]:
    deck = list(full_set(rules.set))
    random.shuffle(deck)
    return deck


def deal(rules: Rules, players: int, engine: int, lead: int, deck: Sequence[Tile]) -> Deal:
    size = rules.hand_size(players)
    if rules.start != "highest":
        rules.check_engine(engine)
    if type(lead) is not int or not 0 <= lead < players:
        raise RulesError(f"the lead must be a seat from 0 to {players - 1}, not {quoted(lead)}")
    _check_deck(rules, deck)

    pile = deque(tile.upright() for tile in deck)
    if rules.start == "set_aside":
        pile.remove(Tile(engine, engine))
    hands = [[pile.popleft() for _ in range(size)] for _ in range(players)]
    hunt_draws = [0] * players
    if rules.start == "set_aside":
        return Deal(engine, hands, pile, hunt_draws, finder=None)

    def engines_held() -> list[int]:
        doubles = [tile.high for hand in hands for tile in hand if tile.is_double]
        return [number for number in doubles if rules.start == "highest" or number == engine]

    while not engines_held():
        for step in range(min(players, len(pile))):
            seat = (lead + step) % players
            hands[seat].append(pile.popleft())
            hunt_draws[seat] += 1
    found = Tile(number := max(engines_held()), number)
    finder = next(seat for seat, hand in enumerate(hands) if found in hand)
    hands[finder].remove(found)
    return Deal(number, hands, pile, hunt_draws, finder)


def _check_deck(rules: Rules, deck: Sequence[Tile]) -> None:
    whole = set(full_set(rules.set))
    for item in deck:
        if not isinstance(item, Tile):
            raise RulesError(f"the deck holds {quoted(item)}, which is not a Tile")
    counts = Counter(deck)
    for tile, count in counts.items():
        if tile not in whole:
            raise RulesError("deck_has_stranger", tile=tile, set=rules.set)
        if count > 1:
            raise RulesError("deck_has_twice", tile=tile)
    for tile in full_set(rules.set):
        if tile not in counts:
            raise RulesError("deck_lacks", tile=tile)

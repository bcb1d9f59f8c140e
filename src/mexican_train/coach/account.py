"""Where a round's result came from: the deal, the decisions, and luck."""

from mexican_train.coach.reasons import about
from mexican_train.wording.said import Said


def account(
    lead: float, from_deal: float, lost: float, players: int, name: str | None
) -> list[Said]:
    ahead, deal, cost = round(lead), round(from_deal), round(lost)
    luck = ahead - deal + cost  # from the rounded figures, so that they add up
    finish = _against_one if players == 2 else _against_several
    return [finish(ahead, name), _deal(deal, name), _decisions(cost, name), _luck(luck, name)]


def _against_one(ahead: int, name: str | None) -> Said:
    if ahead > 0:
        return about(name, "you_ahead", "they_ahead", count=ahead)
    if ahead < 0:
        return about(name, "you_behind", "they_behind", count=-ahead)
    return about(name, "you_level", "they_level")


def _against_several(ahead: int, name: str | None) -> Said:
    if ahead > 0:
        return about(name, "you_ahead_on_average", "they_ahead_on_average", count=ahead)
    if ahead < 0:
        return about(name, "you_behind_on_average", "they_behind_on_average", count=-ahead)
    return about(name, "you_level_on_average", "they_level_on_average")


def _decisions(cost: int, name: str | None) -> Said:
    if cost:
        return about(name, "your_decisions_cost", "their_decisions_cost", count=cost)
    return about(name, "you_decided_well", "they_decided_well")


def _deal(points: int, name: str | None) -> Said:
    if points > 0:
        return about(name, "deal_gave_you", "deal_gave_them", count=points)
    if points < 0:
        return about(name, "deal_cost_you", "deal_cost_them", count=-points)
    return Said("deal_was_even")


def _luck(points: int, name: str | None) -> Said:
    if points > 0:
        return about(name, "luck_gave_you", "luck_gave_them", count=points)
    if points < 0:
        return about(name, "luck_cost_you", "luck_cost_them", count=-points)
    return Said("luck_was_even")

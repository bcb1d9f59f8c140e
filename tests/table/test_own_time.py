"""A match over days, at a table with a clock of its own."""

from dataclasses import replace
from random import Random

import pytest

from mexican_train import Tile
from mexican_train.game.rules import PRESETS
from mexican_train.planner.chain import best_for_own_train
from mexican_train.table.commands.hand import Arrange, PlanChain
from mexican_train.table.commands.handover import HandToBot, MakeHost, OfferSeat
from mexican_train.table.commands.joining import Admit, AskForSeat, Join
from mexican_train.table.commands.lobby import Choices, Configure, OpenRematch, Settings
from mexican_train.table.commands.orders import LeaveOrder
from mexican_train.table.commands.play import End, Play, TakeBack
from mexican_train.table.events import Dealt, Moved, Reminded
from mexican_train.table.model import Table, apply
from mexican_train.table.schedule import called_for, due
from tests.table.evening import Evening

HOUR, DAY = 3600, 86_400


class Days(Evening):
    """Nobody has the page open."""

    def __init__(self, *names, **settings):
        self.log = []
        super().__init__(*names, own_time=True, **settings)
        for name in names:
            self.goes(name)

    def do(self, command):
        self.log += (events := super().do(command))
        return events

    def count(self, kind):
        return sum(isinstance(event, kind) for event in self.log)

    def lay(self, moves):
        for move in moves.split():
            self.do(Play(self.table.setup.names[self.table.turn], self.table.version, move))
            self.wait(0)

    def order(self, plan, name="North"):
        self.do(Arrange(name, 1, {"chains": [plan.split()], "spares": []}))
        self.do(LeaveOrder(name, 1, planned_train=True))
        self.wait(0)

    def train(self, seat=0):
        return " ".join(self.view()["round"]["trains"][seat]["tiles"])


def dealt(north, south, pile="", rules=None, **settings):
    """The engine is 9-9, and North leads."""
    rules = {"set": 9, "start": "set_aside", "hand": len(north.split()), **(rules or {})}
    days = Days("North", "South", rules=rules, **settings)
    top = [Tile.parse(text) for text in f"{north} {south} {pile}".split()]
    rest = [Tile(a, b) for a in range(10) for b in range(a + 1) if Tile(a, b) not in top]
    days.table = apply(days.table, Dealt((*top, *rest), days.table.checkpoint(), at=days.now.at))
    return days


NORTH, SOUTH = "9-1 1-2 2-3 3-4 0-0", "9-5 5-6 6-7 6-6 7-8"


def test_it_begins_and_deals_each_round_with_nobody_there():
    days = Days("North", "South", starts_with=3)
    days.wait(30 * DAY)
    assert days.table.status == "lobby"
    days.do(Join("West", Choices("West")))
    days.wait(0)
    while days.table.status == "playing":
        assert days.table.game.legal_moves[0].kind == "play"  # the rest are automatic
        days.move()
    assert (days.table.status, days.count(Dealt)) == ("finished", 3)
    days.table, last = Table("NEXT"), days.table
    days.do(OpenRematch("South", last))
    days.wait(0)
    assert days.view()["own_time"]
    assert days.table.status == "playing"


def test_nobody_is_absent_but_a_match_is_not_stuck_for_ever():
    days = dealt(NORTH, SOUTH)
    days.wait(13 * DAY)
    assert [(it["absent"], it["presence"]) for it in days.view()["players"]] == [
        (False, "away")
    ] * 2
    assert days.refusal(MakeHost("South", days.whom("South"))) == "host_is_present"
    days.wait(DAY)
    assert days.view()["stalled"]
    assert days.refusal(HandToBot("North", days.whom("South"))) == "in_their_own_time"
    days.do(MakeHost("South", days.whom("South")))
    days.do(HandToBot("South", days.whom("North")))
    days.wait(0)
    assert called_for(days.table) == [1]


def test_someone_who_lost_their_device_is_let_back_days_later():
    days = dealt(NORTH, SOUTH)
    days.do(AskForSeat("new phone", "South"))
    days.wait(3 * DAY)
    days.do(Admit("North", days.whom("South"), days.view()["requests"][0]["id"]))
    assert days.view("new phone")["seat"] == 1


@pytest.mark.parametrize(("limit", "warning"), [(1, 6 * HOUR), (3, DAY), (7, DAY)])
def test_a_reminder_and_then_one_move_by_a_bot(limit, warning):
    days = dealt(NORTH, SOUTH, days_per_move=limit)
    assert days.view()["move_by"] == days.now.at + limit * DAY
    days.wait(limit * DAY - warning - 1)
    assert days.count(Reminded) == 0
    days.wait(warning)
    assert (days.log[-1].seat, days.count(Reminded), days.count(Moved)) == (0, 1, 0)
    days.wait(1)
    assert (days.train(), days.count(Reminded), days.table.turn) == ("9-1", 1, 1)
    assert days.player("North")["bot"] is None
    assert days.view()["move_by"] == days.now.at + limit * DAY


def test_a_late_reminder_still_gives_its_whole_warning():
    days = dealt(NORTH, SOUTH, days_per_move=1)
    days.now = replace(days.now, at=days.now.at + 5 * DAY)
    days.wait(6 * HOUR - 1)
    assert (days.count(Reminded), days.count(Moved)) == (1, 0)
    days.wait(1)
    assert days.count(Moved) == 1


def test_the_bot_finishes_the_turn_and_says_so_once():
    days = dealt(NORTH, SOUTH, rules={"opening": "chain"}, days_per_move=1)
    days.wait(DAY)
    assert (days.train(), days.table.turn) == ("9-1 1-2 2-3 3-4", 1)
    assert [line.code for line in days.table.chat] == ["out_of_time"]


def test_a_new_limit_starts_afresh_and_other_changes_do_not():
    days = dealt(NORTH, SOUTH, days_per_move=7)
    days.wait(6.5 * DAY)
    before = days.view()["move_by"]
    days.do(Configure("North", Settings(help=False, days_per_move=7)))
    assert days.view()["move_by"] == before
    days.do(Configure("North", Settings(days_per_move=1)))
    days.wait(DAY - 1)
    assert (days.count(Reminded), days.count(Moved)) == (2, 0)
    days.do(Configure("North", Settings(days_per_move=0)))
    assert due(days.table, days.now) is None


def test_settings_that_contradict_each_other_are_refused():
    together, days = Evening("North", "South"), Days("North")
    assert together.refusal(Configure("North", Settings(days_per_move=3))) == "needs_own_time"
    assert together.dealt().refusal(LeaveOrder("North", 1, True)) == "orders_need_own_time"
    assert days.refusal(Configure("North", Settings(clock=20))) == "no_clock_in_own_time"
    assert days.refusal(Configure("North", Settings(starts_with=5))) == "set_too_small"


def test_an_order_lays_the_plan_past_a_covered_double_and_stops_at_a_last_tile():
    days = dealt(NORTH, SOUTH)
    days.order("9-1 1-2 2-3 3-4")
    days.lay("9-5@1 5-6@1")
    assert days.train() == "9-1 1-2 2-3"
    days.lay("6-6@1")
    assert days.view("North")["order"]["train"] == ["3-4"]
    days.lay("6-7@1")
    assert days.view("North")["order"] == {"train": [], "only_move": False, "stopped": "last_tile"}
    assert called_for(days.table) == [0]


def test_an_order_stops_at_an_open_double():
    days = dealt("9-1 1-2 2-3 5-4 0-0", "9-5 5-5 6-7 6-6 7-8", pile="0-1")
    days.order("9-1 1-2 2-3")
    days.lay("9-5@1 5-5@1")
    assert days.view("North")["order"]["stopped"] == "double"
    assert (days.train(), called_for(days.table)) == ("9-1 1-2", [0])
    assert days.refusal(LeaveOrder("North", 1, True)) == "double_comes_first"


def test_an_order_follows_the_hand_and_stops_at_a_break_or_a_take_back():
    days = dealt(NORTH, SOUTH)
    assert days.refusal(LeaveOrder("North", 1, True)) == "no_planned_train"
    days.order("9-1 1-2")
    days.do(TakeBack("North", days.table.version))
    days.wait(DAY)
    assert (days.train(), days.view("North")["order"]["stopped"]) == ("", "taken_back")
    days.order("9-1 1-2")
    days.do(Arrange("North", 1, {"chains": [["3-4"]], "spares": []}))
    days.lay("9-5@1")
    assert (days.train(), days.view("North")["order"]["stopped"]) == ("9-1", "no_fit")
    assert days.refusal(LeaveOrder("North", 1, True)) == "plan_does_not_join"
    assert days.refusal(LeaveOrder("North", 2, only_move=True)) == "stale_order"


def test_others_see_just_what_they_would_if_the_moves_were_made_by_hand():
    ordered, by_hand = dealt(NORTH, SOUTH, days_per_move=3), dealt(NORTH, SOUTH, days_per_move=3)
    ordered.order("9-1 1-2 2-3")
    ordered.lay("9-5@1")
    by_hand.lay("9-1@0 9-5@1 1-2@0")
    for device in ("South", None):
        assert ordered.view(device) == by_hand.view(device)
    assert ordered.history("South") == by_hand.history("South")
    assert [it for it in ordered.log if isinstance(it, Moved)] == by_hand.log[-3:]
    ordered.do(OfferSeat("North", ordered.whom("North")))
    ordered.do(Join("West", Choices("West")))
    assert (ordered.view("West")["seat"], ordered.view("West")["order"]) == (0, None)


def test_nothing_falls_due_once_the_host_has_ended_it():
    days = dealt(NORTH, SOUTH, days_per_move=1)
    days.do(End("North"))
    assert due(days.table, days.now) is None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seed", range(3))
def test_an_order_only_ever_lays_its_plan_or_the_only_move(preset, seed):
    days = Days("North", "East", "South", rules={"preset": preset, "set": 9, "engines": [9]})
    days.now = replace(days.now, random=Random(seed))
    days.dealt().wait(0)
    plans, by_hand = {}, set()
    while (seat := days.table.turn) is not None:
        name = days.table.setup.names[seat]
        by_hand.add(days.table.version)
        days.do(Play(name, days.table.version, str(days.table.game.legal_moves[0])))
        if days.table.turn not in (seat, None):
            chain = best_for_own_train(days.table.view(seat), "tiles")
            plans[seat] = {*plans.get(seat, ()), *chain}
            days.do(PlanChain(name, 1, chain, seat))
            days.do(LeaveOrder(name, 1, bool(chain), True))
        days.wait(0)
    table, planned = Table("CODE"), 0
    for event in days.log:
        is_left_to_it = isinstance(event, Moved) and table.version not in by_hand
        if is_left_to_it and len(table.game.legal_moves) > 1:
            assert event.move.train == table.turn
            assert event.move.tile in plans[table.turn]
            planned += 1
        table = apply(table, event)
    assert planned or preset == "express"  # whose opening lays the whole plan

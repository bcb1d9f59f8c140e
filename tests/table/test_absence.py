"""When others may act in someone's place."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from mexican_train import MexicanTrainError
from mexican_train.table.commands import Whom
from mexican_train.table.commands.automatic import PauseClock
from mexican_train.table.commands.handover import GiveBack, HandToBot, MakeHost, OfferSeat, Remove
from mexican_train.table.commands.joining import Join
from mexican_train.table.commands.lobby import AddBot, Choices
from mexican_train.table.commands.play import Ready, Start
from mexican_train.table.presence import GONE_SECONDS, next_change
from tests.table.evening import RULES, Evening

LONG = {**RULES, "set": 12, "hand": 15}
NAMES = ["North", "East", "South", "West"]


def test_someone_is_away_then_gone_and_each_time_is_known_in_advance():
    evening = Evening("North", "South")
    evening.goes("South")
    seen = []
    for _ in range(2):
        evening.wait(next_change(evening.table, evening.now) - evening.now.at)
        seen.append((evening.now.at - 1e6, evening.player("South")["presence"]))
    assert seen == [(4, "away"), (GONE_SECONDS, "gone")]


def test_someone_who_has_just_sat_down_is_not_gone():
    evening = Evening("North")
    evening.do(Join("South", Choices("South")))
    assert (evening.player("South")["presence"], evening.player("South")["absent"]) == (
        "away",
        False,
    )


def test_a_latecomer_gets_a_whole_wait_of_their_own():
    evening = Evening("North", "South").dealt()
    evening.wait(GONE_SECONDS)
    evening.do(OfferSeat("North", Whom(0)))
    assert evening.player("North")["absent"]
    evening.comes("West")
    evening.do(Join("West", Choices("West")))
    assert not evening.player("West")["absent"]
    evening.wait(GONE_SECONDS)
    assert evening.player("West")["absent"]


def test_an_idle_host_can_be_replaced_when_the_table_waits_for_someone_gone():
    evening = Evening("North", "East", "South").dealt()
    evening.play_until("East")
    evening.goes("East")
    take_over = MakeHost("South", evening.whom("South"))
    evening.wait(2 * GONE_SECONDS - 1)
    assert evening.refusal(take_over) == "host_is_present"
    evening.wait(1)
    assert evening.refusal(MakeHost("East", evening.whom("East"))) == "host_is_present"
    evening.once(take_over)
    assert [player["bot"] for player in evening.view()["players"]] == [None] * 3
    assert evening.refusal(MakeHost("North", evening.whom("North"))) == "host_is_present"
    evening.once(HandToBot("South", evening.whom("East")))
    evening.wait(0)
    assert evening.table.turn == 2


def test_someone_who_leaves_every_move_to_the_clock_is_absent_until_they_move():
    evening = Evening("North", "South", rules=LONG, clock=20).dealt()
    absences = []
    for _ in range(3):
        evening.play_until("South")
        evening.wait(20)
        absences.append(evening.player("South")["absent"])
    assert absences == [False, False, True]
    evening.play_until("South")
    evening.move()
    assert not evening.player("South")["absent"]


def _comings_and_goings(evening, who, other):
    return [
        lambda: evening.comes(who),
        lambda: evening.goes(who),
        lambda: evening.wait(45),
        lambda: evening.table.turn is not None and evening.move(),
        lambda: evening.table.turn is not None and evening.play_until(),
        *(
            lambda command=command: evening.do(command)
            for command in [
                Join(who, Choices(who)),
                Start(who),
                Ready(who),
                PauseClock(who, True),
                *(kind(who, other) for kind in (Remove, HandToBot, OfferSeat, GiveBack, MakeHost)),
            ]
        ),
    ]


def _gets_it_moving(evening, who):
    """With only what one person can do, while everyone else does nothing."""
    version = evening.table.version
    for _ in range(15):
        own = evening.table.setup.seats_of(who)
        commands = [Join(who, Choices(who)), *(MakeHost(who, Whom(n)) for n in own)]
        commands += [GiveBack(who, Whom(n, evening.table.setup.seats[n].id)) for n in own]
        commands += [HandToBot(who, Whom(n)) for n in evening.table.awaited if n not in own]
        for command in [*commands, Ready(who), Start(who), AddBot(who, "chain")]:
            with suppress(MexicanTrainError):
                evening.do(command)
        if evening.view(who)["legal"]:
            evening.move()
        evening.wait(GONE_SECONDS)
        if evening.table.version > version:
            return True
    return False


STEP = st.tuples(st.integers(0, 13), st.sampled_from(NAMES), st.integers(0, 3).map(Whom))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(STEP, max_size=25), st.booleans(), st.sampled_from([0, 20]))
def test_whoever_is_present_can_get_the_match_moving(steps, is_dealt, clock):
    evening = Evening(*NAMES[:3], clock=clock)
    if is_dealt:
        evening.dealt()
    for choice, who, other in steps:
        evening.wait(0)
        if not evening.table.setup.is_deserted or choice not in (3, 4):
            with suppress(MexicanTrainError):
                _comings_and_goings(evening, who, other)[choice]()
    table, now, setup = evening.table, evening.now, evening.table.setup
    for who in NAMES if table.status != "finished" else []:
        if setup.seats_of(who) or (setup.is_deserted and setup.lost_seat(who) is not None):
            evening.table, evening.now = table, now
            evening.comes(who)
            assert _gets_it_moving(evening, who)

import json
import pickle
import re

import pytest

from mexican_train import Match, MexicanTrainError, Rules, bots
from mexican_train.coach.account import account
from mexican_train.coach.differences import explain
from mexican_train.coach.findings import Findings
from mexican_train.coach.reasons import advice, paragraph
from mexican_train.coach.review import count_decisions, review_round
from mexican_train.wording.catalogue import ENGLISH, speaking
from tests.coach.rounds import ONE_CHAIN, blunder, staged, walkover
from tests.game.test_declarations import Bracketed
from tests.wording.test_codes import calls, facts_of


def reviewed(*arguments, **options):
    return review_round(*arguments, **options).worded()


@pytest.mark.parametrize("seed", range(3))
def test_a_blunder_is_named_with_the_better_move(seed):
    review = reviewed(blunder(), 0, 0, seed)
    (decision,) = review["decisions"]
    assert (decision["index"], decision["played"], decision["best"]) == (0, "12-5@c", "12-5@0")
    assert decision["mistake"]
    assert decision["reason"].endswith("community train leaves you no tile for your own train.")
    assert review["mattered"] == [0]
    assert review["lost"] == decision["loss"] > 3 * decision["error"] > 0


def test_a_mistake_has_its_kind_and_the_chain_that_each_move_keeps():
    (decision,) = reviewed(blunder(), 0, 0)["decisions"]
    assert decision["kind"] == "broken_chain"
    assert (decision["played_chain"], decision["best_chain"]) == ([], ["5-4", "4-3", "3-11"])


@pytest.mark.parametrize("named", [False, True])
def test_findings_come_back_whole_from_json(named):
    match, bot = Match(Rules.preset("short"), ["North", "South", "East"]), bots.create("random", 1)
    game = match.deal(seed=1)
    while not game.is_over:
        game.play(bot.choose(game.view(game.turn)))
    found = review_round(match, 0, 0, named=named)
    back = Findings.from_json(json.loads(json.dumps(found.to_json())))
    assert any(verdict.others for verdict in found.verdicts)
    assert (back, back.worded()) == (found, found.worded())


def test_the_other_choices_are_priced_cheapest_first():
    match = staged("12-5 5-4 4-3 12-11", "12-1 1-2 2-6 6-7", moves="12-5@c")
    (decision,) = reviewed(match, 0, 0)["decisions"]
    moves = [decision["played"], decision["best"], *(it["move"] for it in decision["others"])]
    assert sorted(moves) == ["12-11@0", "12-11@c", "12-5@0", "12-5@c"]
    losses = [it["loss"] for it in decision["others"]]
    assert losses == sorted(losses)
    assert losses[-1] > 0


def test_a_move_is_praised_only_where_the_rule_of_thumb_goes_wrong():
    match, expert = Match(Rules.preset("short"), ["North", "South"]), bots.create("expert", 1)
    game, natural = match.deal(seed=1), {}
    while not game.is_over:
        view = game.view(game.turn)
        natural[len(view.history)] = bots.create("chain").choose(view)
        game.play(expert.choose(view) if game.turn == 0 else natural[len(view.history)])
    praised = [it for it in review_round(match, 0, 0).verdicts if it.tempting]
    assert praised
    for it in praised:
        assert it.played == it.best != it.tempting == natural[it.moves_before]
        assert next(other.loss for other in it.others if other.move == it.tempting) > 1.5
    assert not any(it.tempting for it in review_round(match, 0, 1).verdicts)


def test_the_best_move_loses_nothing():
    review = reviewed(staged(ONE_CHAIN, "12-1 1-2 2-6 6-7", moves="12-5@0"), 0, 0)
    assert (review["lost"], review["mattered"]) == (0, [])


def test_hidden_tiles_change_nothing():
    assert reviewed(blunder(), 0, 0) == reviewed(blunder("9-9 8-8 7-7 0-0"), 0, 0)


def test_the_deal_is_judged():
    north, south = (reviewed(walkover(), 0, seat) for seat in (0, 1))
    assert north["from_deal"] > 10 > -10 > south["from_deal"]
    assert (north["points"], north["lead"], south["decisions"]) == (0, 90, [])
    assert south["deal"].startswith("You finished 90 points behind your rival. The deal cost you")


def test_a_rivals_draws_are_put_down_to_luck_and_not_to_the_deal():
    heavy, light = reviewed(walkover(), 0, 0), reviewed(walkover(pile="4-3 5-4"), 0, 0)
    assert (light["from_deal"], light["lost"]) == (heavy["from_deal"], heavy["lost"])
    assert heavy["from_rest"] - light["from_rest"] == pytest.approx(
        11 + 9 + 10 + 8 - (4 + 3 + 5 + 4)
    )


def test_getting_away_with_a_mistake_is_put_down_to_luck():
    careful, careless = reviewed(walkover(), 0, 0), reviewed(walkover(train="c"), 0, 0)
    assert careless["lead"] == careful["lead"]
    assert careless["mattered"]
    assert careless["from_rest"] > careful["from_rest"] + 1


@pytest.mark.parametrize(
    ("figures", "text"),
    [
        (
            (1, 4.2, 2, 2, None),
            "You finished 1 point ahead of your rival. The deal gave you about 4 points. "
            "Your decisions cost about 2 points. "
            "The draws and the others' play cost you about 1 point.",
        ),
        (
            (0.2, -3, 0.1, 4, "East"),
            "East finished level with their average rival. The deal cost East about 3 points. "
            "East's decisions cost next to nothing. "
            "The draws and the others' play gave East about 3 points.",
        ),
    ],
)
def test_the_account_of_a_round_adds_up(figures, text):
    assert paragraph(account(*figures)) == text


def test_findings_are_worded_after_they_have_left_the_worker():
    found = pickle.loads(pickle.dumps(review_round(blunder(), 0, 0)))
    with speaking(ENGLISH._replace(translations=Bracketed())):
        (decision,) = found.worded()["decisions"]
    assert decision["advice"] == "[Play the 12-5 on your own train]"
    assert decision["reason"].endswith("train] leaves you no tile for your own train.]")


def test_both_sentences_of_each_pair_are_given_their_facts():
    pairs = list(calls("about"))
    assert len(pairs) > 20
    for where, call in pairs:
        given = {keyword.arg for keyword in call.keywords}
        to_you, of_them = (facts_of(code.value) for code in call.args[1:])
        assert (to_you, of_them) == (given, given | {"name"}), where


def test_progress_is_told_once_for_each_decision():
    match, calls = walkover(), []
    review = reviewed(match, 0, 0, on_decision=lambda: calls.append(1))
    assert len(calls) == len(review["decisions"]) == count_decisions(match.rounds[0], 0) == 1


@pytest.mark.parametrize(("number", "seat"), [(1, 0), (-1, 0), (0, 2), (0, -1)])
def test_a_missing_round_or_seat_is_refused(number, seat):
    with pytest.raises(MexicanTrainError, match=r"no (round|seat)"):
        review_round(blunder(), number, seat)


@pytest.mark.parametrize("opening", ["single", "chain"])
def test_no_sentence_about_a_named_player_says_you(opening):
    names, bot = ["North", "South", "East"], bots.create("random", seed=1)
    game = Match(Rules.preset("classic", opening=opening), names).deal(seed=1)
    while not game.is_over:
        view, name = game.view(game.turn), names[game.turn]
        played = bot.choose(view)
        for move in view.legal_moves:
            _, why = explain(move, played, view, names, name, is_close=False)
            said = paragraph([advice(move, view, names, name), *why])
            assert not re.search(r"\byour?\b", said, re.IGNORECASE), said
        game.play(played)

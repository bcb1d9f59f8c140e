from threading import Event

from mexican_train import Match, Rules, bots
from mexican_train.terminal import opponents


def test_a_stand_in_moves_while_the_expert_compiles(monkeypatch):
    compiled, create = Event(), bots.create

    def slow(level, seed=None):
        if level == "expert":
            compiled.wait(30)
        return create("chain")

    monkeypatch.setattr(bots, "create", slow)
    monkeypatch.setattr(opponents, "_PATIENCE", 0.01)
    game = Match(Rules.preset("common"), ["North", "South"]).deal(1)
    view, table = game.view(game.turn), opponents.Opponents([], {}, exact=False)
    assert table.choose("expert", view, 1) in view.legal_moves
    assert "warming up" in table.note
    compiled.set()

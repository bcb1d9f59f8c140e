"""An address that rushes is held to its allowance's even pace."""

from mexican_train.server.guards.spacing import Spacing


def test_only_a_rush_waits_and_only_its_own_address():
    spacing = Spacing(per_minute=60)
    assert [spacing.wait_for("one", 100) for _ in range(23)] == [0] * 20 + [1, 2, 3]
    assert spacing.wait_for("other", 100) == 0
    assert spacing.wait_for("one", 104) == 0

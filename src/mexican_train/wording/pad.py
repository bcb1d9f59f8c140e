"""What a score pad has to say. A refusal is a clause."""

from mexican_train.wording.catalogue import N_, Plural

SENTENCES: dict[str, str | Plural] = {
    "only_keeper_may_enter": N_("only the keeper can enter other people's scores"),
    "only_keeper_may_add": N_("only the keeper can add a player"),
    "only_keeper_may_change": N_("only the keeper can change a player"),
    "only_keeper_may_share": N_("only the keeper can choose who enters scores"),
    "only_keeper_may_set_rules": N_("only the keeper can set the rules"),
    "keeper_enters_all": N_("the keeper enters all the scores on this pad"),
    "player_claimed": N_("another phone already enters {name}'s scores"),
    "no_such_pad_round": N_("this pad has rounds 1 to {last}"),
    "no_such_pad_player": N_("there is no such player on this pad"),
    "score_rubbed_out": N_("{name}'s score in round {round} has been rubbed out in the meantime"),
    "score_changed": N_("{name}'s score in round {round} has become {points} in the meantime"),
    "tile_not_in_pads_set": N_("the {tile} is not in this pad's double-{set} set"),
    "tile_counted_twice": N_("the {tile} is counted twice"),
    "out_with_points": N_("a hand with no tiles went out, so it can't have points added"),
    "pad_moved_on": N_("the pad has changed in the meantime, so check the list again"),
    "not_undoable": N_("that is no longer the latest entry that you can undo"),
    "not_redoable": N_("that is no longer the entry that you can redo"),
    "pad_player_count": N_("a pad is for 2 to {most} players"),
    "pad_full": Plural("a pad holds at most {count} player", "a pad holds at most {count} players"),
    "pad_finished": N_("every round has been played"),
    "no_pad_settings": N_("give others_may_enter, rules or both"),
    "round_has_scores": Plural(
        "round {count} has scores, so list at least {count} engine",
        "round {count} has scores, so list at least {count} engines",
    ),
    "pad_unreadable": N_("nothing of this pad can be read: restore it from a backup"),
}

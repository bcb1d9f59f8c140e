"""What the rules, the notation, a typed hand and a record have to say."""

from mexican_train.wording.catalogue import N_, Plural

SENTENCES: dict[str, str | Plural] = {
    # Trains
    "your_train": N_("your train"),
    "community_train": N_("the community train"),
    "their_train": N_("{name}'s train"),
    # Illegal moves
    "round_is_over": N_("the round is over"),
    "cannot_draw_in_chain": N_("you can't draw now: lay another tile on {train}, or stop there"),
    "must_play": N_("you must play if you can, and your {tile} fits {train}"),
    "must_draw": N_("you have to draw a tile before you can pass"),
    "pile_is_empty": N_("the pile is empty, so you have to pass"),
    "already_drawn": N_("you have already drawn, so you have to pass"),
    "no_such_train": N_("there is no such train at this table"),
    "tile_not_held": N_("you don't hold the {tile}"),
    "must_cover": N_("the {number}-{number} on {train} has to be covered first"),
    "own_train_in_opening": N_("in your first turn you may play only on your own train"),
    "finder_starts_own_train": N_(
        "you found the engine, so your first tile goes on your own train"
    ),
    "start_own_train": N_("you have to start your own train before you play on another"),
    "train_is_closed": N_("{train} has no marker, so it is closed to you"),
    "wrong_way_round": N_("the joining half comes first: lay it as {tile}"),
    "tile_does_not_fit": N_("the {tile} doesn't fit {train}, which ends in {ends:or}"),
    "must_fill": Plural(
        "the {number}-{number} on {train} needs {count} more tile first",
        "the {number}-{number} on {train} needs {count} more tiles first",
    ),
    "no_community_train": N_("this table plays without a community train"),
    "community_is_late": N_("the community train opens once everyone has had a turn"),
    "match_is_over": N_("the match is over"),
    "finish_round_first": N_("the round in play has to be finished first"),
    "nothing_dealt": N_("no round has been dealt"),
    "no_round_in_play": N_("no round is in play"),
    # Tiles, moves and typed hands
    "no_such_tile": N_("there is no tile {tile}: numbers go from 0 to {highest}"),
    "not_a_tile": N_("{text} is not a tile: write one like 12-5"),
    "not_a_move": N_("{text} is not a move: write one like 5-12@0, 5-12@c, draw or pass"),
    "no_tiles": N_("no tiles: list them like 12-5 5-3 3-3"),
    "no_tiles_in": N_("no tiles in {source}: list them like 12-5 5-3 3-3"),
    "listed_twice": N_("{text} is listed twice"),
    "listed_two_ways": N_("{text} is listed twice, once as {first}"),
    "hand_too_long": N_("a hand can't take more than {most:,} lines"),
    "hand_line_too_long": N_("{text} is over {most:,} characters long"),
    "tile_became_date": N_(
        "{text} has a date, which a spreadsheet may have made from a tile: format the cells as "
        "text and type it again, or write # before a real date"
    ),
    "half_a_tile": N_("{half} has no other half in {text}: write each tile like 12-5"),
    "one_standard_input": N_("standard input can give the tiles or the rules, but not both"),
    "no_such_goal": N_("can't plan by {goal}: choose tiles, pips or points"),
    "no_such_start": N_("a chain can't start from {start}: numbers go from 0 to {highest}"),
    "in_hand_twice": N_("the {tile} is in the hand twice"),
    # Records
    "deck_has_stranger": N_("the deck holds {tile}, which is not in a double-{set} set"),
    "deck_has_twice": N_("the deck holds the {tile} more than once"),
    "deck_lacks": N_("the deck lacks the {tile}"),
    "record_not_an_object": N_(
        "a game record is a JSON object with format, rules, players and rounds"
    ),
    "record_bad_players": N_('"players" must be a list of names'),
    "record_bad_ended_early": N_('"ended_early" must be true or false, not {value}'),
    "record_bad_rules": N_("the record's rules can't be played: {problem}"),
    "file_is_empty": N_("{source} is empty"),
    "record_not_json": N_("{source} is not valid JSON at line {line}, column {column}: {problem}"),
    "record_too_deep": N_("{source} is nested too deeply to be a game record"),
    "file_has_long_number": N_("{source} holds a number that is too long to read"),
    "problem_in_file": N_("{source}: {problem}"),
    "record_lacks_format": N_(
        'this is not a game record: its "format" is missing, and should be the number {format}'
    ),
    "record_bad_format": N_(
        'this is not a game record: its "format" is {value}, and should be the number {format}'
    ),
    "record_too_new": N_(
        "this record has format {value}, from a newer version: upgrade to read it"
    ),
    "record_lacks_key": N_('"{key}" is missing'),
    "record_not_a_list": N_('"{key}" must be a list'),
    "problem_in_round": N_("round {round}: {problem}"),
    "problem_in_late_move": N_("round {round}, move {move} ({text}): {problem}"),
    "problem_in_move": N_("round {round}, move {move} ({text} by {name}): {problem}"),
    "record_scores_too_soon": N_(
        "round {round}: its scores are written as {value}, but it is not finished"
    ),
    "record_wrong_scores": N_(
        "round {round}: its scores are written as {value}, but its moves give {scores}"
    ),
    "round_not_an_object": N_("a round is a JSON object with engine, deck and moves"),
    "record_round_unfinished": N_("the round before it is unfinished, and only the last may be"),
    "record_too_many_rounds": N_("under these rules the match ends with round {round}"),
    "record_wrong_engine": N_(
        "its engine is written as {value}, but under these rules it is {engine}"
    ),
    # Rules
    "bad_choice": N_("{option} must be {choices:or}, not {value}"),
    "bad_number": N_("{option} must be a whole number from {least} to {most}, not {value}"),
    "bad_engines": N_(
        "{option} must be a list of 1 to {most} numbers, such as [12, 11, 10], not {value}"
    ),
    "bad_engine": N_(
        "an engine of a double-{set} set must be a whole number from 0 to {set}, not {value}"
    ),
    "bad_players": N_(
        "the number of players must be a whole number from {least} to {most}, not {value}"
    ),
    "no_such_preset": N_("there is no preset {name}: choose {presets:or}"),
    "no_such_option": N_("there is no option {option}: choose {options:or}"),
    "misspelt_option": N_("there is no option {option}: did you mean {close}?"),
    "rules_not_a_mapping": N_("rules must be a preset and options by name, not {value}"),
    "set_too_small": N_("a double-6 set seats at most four players, not {players}"),
    "hands_too_large": N_(
        "{players} hands of {hand} need {needed} tiles, but a double-{set} set has only {tiles} "
        "to deal"
    ),
    "problem_in_changed_file": N_("{source} with --rule: {problem}"),
    "no_such_rules_file": N_("there is no preset or file {name}: the presets are {presets}"),
    "rules_file_too_long": N_(
        "{source} is too long for a rules file: the limit is {most:,} characters"
    ),
    "rules_not_toml": N_(
        "{source} is not valid TOML: {problem}. Write one option on each line, with words in "
        'quotes: opening = "chain"'
    ),
    "rules_too_deep": N_("{source} is nested too deeply to be a rules file"),
    "bad_rule_flag": N_("--rule takes KEY=VALUE, such as opening=chain, not {text}"),
}

"""What a table has to say. A refusal is a clause; a prompt or a notice is a sentence."""

from mexican_train.wording.catalogue import N_, Plural

_REFUSALS: dict[str, str | Plural] = {
    "name_empty": N_("a name can't be empty"),
    "name_too_long": Plural(
        "a name can have at most {count} character", "a name can have at most {count} characters"
    ),
    "name_taken": N_("someone here is already called {name}: choose another name"),
    "name_needed": N_("give a name to chat as a spectator"),
    "message_empty": N_("a message can't be empty"),
    "message_too_long": Plural(
        "a message can have at most {count} character",
        "a message can have at most {count} characters",
    ),
    "no_seat": N_("you have no seat at this table"),
    "no_such_seat": N_("there is no such seat at this table"),
    "not_your_seat": N_("that seat is not yours"),
    "only_host_may_start": N_("only the host can start a round"),
    "only_host_may_end": N_("only the host can end the match"),
    "only_host_may_configure": N_("only the host can change the table's settings"),
    "only_host_may_add_bot": N_("only the host can add a bot"),
    "only_host_may_reorder": N_("only the host can reorder the seats"),
    "only_host_may_remove": N_("only the host can remove a player"),
    "only_host_may_hand_over": N_("only the host can hand over someone else's seat"),
    "only_host_may_give_back": N_("only the host can give a seat back"),
    "only_host_may_link": N_("only the host can make a link for someone else's seat"),
    "host_is_present": N_(
        "only the host can pass the role on, unless they have been gone for a while"
    ),
    "occasion_is_fixed": N_("this round is for you alone, and its players and rules can't change"),
    "occasion_has_no_rematch": N_("this round has no rematch"),
    "not_the_guides_move": N_("that is a fair move, but in this round please follow the guide"),
    "not_started": N_("the match has not started"),
    "round_in_play": N_("a round is already in play"),
    "between_rounds": N_("the round is over"),
    "finished": N_("the match is over"),
    "not_between_rounds": N_("there is no next round to be ready for just now"),
    "too_few_players": N_("it takes two to play: invite someone or add a bot"),
    "stale_version": N_("the table has changed since you last saw it, so nothing was done"),
    "not_your_turn": N_("it is {name}'s turn"),
    "bot_has_your_seat": N_("a bot is playing for you: take your seat back first"),
    "no_tile_to_take_back": N_("a draw or a pass can't be taken back"),
    "too_late_to_take_back": N_(
        "you can take back only your own tile, until the next move is made"
    ),
    "stale_arrangement": N_("that arrangement is of another round's hand"),
    "help_is_off": N_("the host has switched help off at this table"),
    "no_planned_chain": N_("you have no planned chain that can be laid now"),
    "seats_fixed": N_("seats are fixed at the first deal"),
    "order_fixed": N_("the order of the seats is fixed at the first deal"),
    "rules_fixed": N_("the rules are fixed at the first deal"),
    "table_full": N_("the table is full: it seats {seats}"),
    "no_such_level": N_("there is no bot {level}: choose {levels:or}"),
    "no_expert_here": N_("no expert is playing at this table"),
    "rematch_too_soon": N_("a rematch has to wait until this match is over"),
    "no_open_seat": N_("this match has started: ask the host to open a seat for you"),
    "request_lapsed": N_("that person is no longer waiting for a seat"),
    "bot_already_playing": N_("a bot is already playing for {name}"),
    "bot_not_removable": N_(
        "a bot's seat can't be removed during a match: offer it to a latecomer"
    ),
    "bot_not_host": N_("a bot can't be the host"),
    "bot_not_linkable": N_("that is a bot's seat: offer it to a latecomer instead"),
    "not_handed_over": N_("{name}'s seat has not been handed over"),
    "not_absent": N_("{name} is at the table, or has only just dropped out: give them a minute"),
    "link_spent": N_("that seat link has been used or replaced: ask the host for a new one"),
    "no_host": N_("that table has no host: the next person to join it becomes one"),
    "no_clock": N_("this table has no turn clock"),
    "nobody_to_nudge": N_("the table isn't waiting for anyone else"),
    "just_nudged": N_("they have just been nudged"),
    "no_record_yet": N_("there is no record yet: the match has not started"),
    "no_sound_round": N_("there is no record: no round of it is sound"),
    "no_scores_yet": N_("there are no scores yet: no round has been finished"),
    "no_sheet_yet": N_("there is no score sheet yet: the match has not started"),
}

_PROMPTS: dict[str, str | Plural] = {
    "prompt_fill": Plural(
        "Your turn: the {double} needs {count} more tile.",
        "Your turn: the {double} needs {count} more tiles. Lay one.",
    ),
    "prompt_they_fill": Plural(
        "{name}'s turn: the {double} needs {count} more tile.",
        "{name}'s turn: the {double} needs {count} more tiles.",
    ),
    "prompt_round_over": N_("The round is over."),
    "prompt_their_turn": N_("{name}'s turn."),
    "prompt_they_cover": N_("{name} has to cover the {double}."),
    "prompt_draw": N_("Nothing fits: draw a tile."),
    "prompt_draw_to_cover": N_("You can't cover the {double}: draw a tile."),
    "prompt_pass": N_("Nothing fits and the pile is empty: pass."),
    "prompt_pass_uncovered": N_("You can't cover the {double} and the pile is empty: pass."),
    "prompt_drew_miss": N_("You drew the {tile}, which doesn't fit: pass."),
    "prompt_draw_again": N_("You drew the {tile}, which doesn't fit: draw again."),
    "prompt_drew_fit": N_("You drew the {tile}, and it fits: play it."),
    "prompt_cover": N_("Your turn: cover the {double}."),
    "prompt_chain": N_("Your turn: lay a chain on your own train."),
    "prompt_chain_on": N_("Lay the next tile on your train, or stop here."),
    "prompt_extra_tile": N_("Your double earns you another tile."),
    "prompt_finder": N_("You found the engine: start your own train."),
    "prompt_play": N_("Your turn: play a tile."),
}

# These codes and the names of their facts are stored, so none may be renamed or dropped.
_NOTICES = {
    "host_ended": N_("The host ended the match on the scores so far."),
    "bot_stands_in": N_("A bot is playing for {name}."),
    "message_removed": N_("A message was removed."),
    "seat_opened": N_("{name}'s seat is open to a latecomer."),
    "seat_asked_for": N_("{name} is asking for a seat."),
    "seat_taken_over": N_("{name} took over {former}'s seat."),
    "seat_given_back": N_("{name} has their seat back."),
    "seat_moved": N_("{name}'s seat moved to another device."),
    "player_left": N_("{name} left. A bot plays the seat."),
    "last_player_left": N_("{name} left. The match waits for them."),
    "player_removed": N_("{name} was removed by the host. A bot plays the seat."),
    "new_host": N_("{name} is now the host."),
    "host_made_link": N_("The host made a new link for {name}'s seat."),
    "operator_made_link": N_("The server's operator made a new link for {name}'s seat."),
    "clock_paused": N_("{name} paused the clock."),
    "clock_restarted": N_("{name} restarted the clock."),
    "clock_unattended": N_("Nobody is here, so the clock is paused."),
    "out_of_time": N_("{name} ran out of time, so a bot moved."),
    "nudged": N_("{name} nudged {whom}."),
    "spectator_nudged": N_("A spectator nudged {whom}."),
    "expert_stood_down": N_("{name} let the Strong bot stand in for the Expert."),
    "expert_brought_back": N_("{name} brought the Expert back."),
    "bot_failed": N_("The bot playing {name} failed, so its first legal move was made."),
}

SENTENCES: dict[str, str | Plural] = {**_REFUSALS, **_PROMPTS, **_NOTICES}

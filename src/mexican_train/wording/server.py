"""What the guards, the database and the workers have to say."""

from mexican_train.wording.catalogue import N_, Plural

SENTENCES: dict[str, str | Plural] = {
    "rules_link_cut_short": N_("this link to a set of rules is cut short: ask for it again"),
    "rules_link_repeats": N_("this link to a set of rules gives {option} more than once"),
    "bad_rules_link": N_("the rules in this link can't be used: {problem}"),
    # Requests
    "not_found": N_("there is nothing at this address"),
    "wrong_method": N_("this address doesn't take that kind of request"),
    "unreadable_request": N_("the request can't be read"),
    "body_not_json": N_("the request's body is not valid JSON"),
    "bad_body": N_("the request's JSON body: {why}"),
    "bad_field": N_("{field}: {why}"),
    "bad_token": N_("that is not a token that this server gives out"),
    "token_needed": N_("this needs your token: open or join a table first"),
    "server_failed": N_("something went wrong in the server: try again"),
    # Guards
    "bad_host": N_("the Host header is missing or malformed"),
    "unknown_host": N_("this server doesn't answer to {host}: its operator can --allow-host it"),
    "other_site": N_("that came from another site's page, or a proxy changed the Host header"),
    "body_too_big": Plural(
        "that is too big: this server takes at most {count:,} byte",
        "that is too big: this server takes at most {count:,} bytes",
    ),
    "body_too_deep": N_("the JSON is nested more than {depth} deep"),
    "too_many_sockets": N_("too many open pages on your network: close some"),
    "too_many_tables": N_("too many new tables from your network: try again in {seconds} s"),
    "too_many_guesses": N_("too many wrong codes from your network: try again in {seconds} s"),
    "too_many_changes": N_("too many changes from this device: try again in {seconds} s"),
    "too_many_network_changes": N_("too many changes from your network: try again in {seconds} s"),
    # Devices
    "no_such_pass": N_(
        "that link or code is mistyped, used or out of date: check it, or make another"
    ),
    "only_device": N_("this is your only device, so it can't be removed"),
    "device_changed": N_("this device is now someone else: connect again"),
    # Sharing
    "not_shared": N_("this server was not started with --share"),
    "no_public_address": N_("there is no public address just now: try again in a moment"),
    "only_this_machine": N_("this page opens only on the computer that runs the game"),
    # Notifications
    "unknown_push_service": N_(
        "this server sends notifications only through {services:or}, and this browser uses "
        "another service"
    ),
    "bad_push_keys": N_("the keys that this browser gave for notifications can't be used"),
    "push_needs_public_name": N_(
        "Apple takes notifications only from a server with a public address: start it with --share"
    ),
    # Workers
    "server_busy": N_("the server is busy: try again in a moment"),
    "too_much_work": N_("that needs more time or memory than this server allows"),
    "coach_busy": N_("the coach is busy: try again in a moment"),
    "review_failed": N_("something went wrong in the coach's review: try again later"),
    "coach_stopped": N_("the coach stopped before it had an answer: try again"),
    # What is stored
    "no_such_table": N_("there is no table with the code {log}"),
    "no_such_pad": N_("there is no pad with the code {log}"),
    "table_damaged": N_("what was saved of table {log} is damaged, so it can't carry on"),
    "round_damaged": N_("what was saved of round {round} is damaged"),
    "pad_damaged": N_("what was saved of pad {log} is damaged, so it can't carry on"),
    "table_too_new": N_(
        "table {log} was saved by a newer version of Mexican Train, and is safe: "
        "it will open once this server is upgraded"
    ),
    "pad_too_new": N_(
        "pad {log} was saved by a newer version of Mexican Train, and is safe: "
        "it will open once this server is upgraded"
    ),
    # Room
    "table_at_limit": N_(
        "this table has saved as much as one table may, but you can still play the match to its end"
    ),
    "round_at_limit": N_(
        "too much has happened here since the last deal: play on, and try again after the next"
    ),
    "pad_at_limit": N_(
        "this pad has had as many changes as one pad may, but you can still enter new scores"
    ),
    "network_at_limit": N_(
        "your network has saved as much as it may in a day: matches under way can go on, "
        "and the rest must wait up to {hours} h"
    ),
    "server_full": N_(
        "this server is full: matches under way can go on, and whoever runs it can make more room"
    ),
    "overtaken": N_("someone else changed it at the same moment"),
    # The database
    "database_full": N_("the database is full: free some space on its disk, then try again"),
    "database_locked": N_("the database is locked by another program: try again in a moment"),
    "database_busy": N_("the database is too busy: try again in a moment"),
    "database_read_only": N_(
        "the database is read-only: this program needs permission to write to it"
    ),
    "database_unreachable": N_(
        "the database is unreachable: check that it is running, then try again"
    ),
    "database_damaged": N_("the database is damaged: restore it from a backup"),
    "database_foreign": N_("the file is not a Mexican Train database"),
    "database_unopenable": N_("the database can't be opened: check its folder and its permissions"),
    "database_disk_failed": N_("the database's disk failed or is full: check it, then try again"),
    "database_refused_user": N_("the database refused the user name or password"),
    "database_refused_address": N_("the database doesn't accept this user from this address"),
    "database_missing": N_("the database or its user does not exist: create it first"),
    "database_gone": N_(
        "the database file was deleted, moved or replaced while the server was running: "
        "put it back, or restart the server"
    ),
    "database_closed": N_("the database has been closed"),
    "database_failed": N_("the database failed: {cause}"),
    # Files
    "file_not_text": N_("{source} is not a text file: save it as UTF-8"),
}

"""A table, with no I/O: `commands.decide`, `model.apply` and `schedule.due`.

Time, chance and who is there come in as a `presence.Moment`. `live/` and `terminal/` run it.
"""

"""Running tables: the database, timers, bots and watchers around `table/`."""

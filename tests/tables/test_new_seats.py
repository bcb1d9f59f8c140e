import time

from mexican_train.tables import seating
from mexican_train.tables.presence import Attendance
from mexican_train.tables.table import Table, room_event


def test_a_host_who_has_just_sat_down_at_a_long_running_server_is_not_absent():
    table = Table("CODE", Attendance(known_since=time.time() - 3600))
    table.apply(room_event(seating.new_room("device", {"name": "North"}, [], {}, {})))
    assert (table.whereabouts(0), table.is_absent(0)) == ("away", False)

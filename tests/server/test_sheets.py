"""Saving and printing a match's score sheet."""

import csv
import io

from openpyxl import load_workbook

from tests.support.staging import Stage


def test_a_match_is_saved_with_its_scores_and_its_names_as_text(server):
    stage = Stage(["=1+1", "<b>Zoë"]).rounds(2)
    host = stage.on(server)[0]
    rows = list(csv.reader(io.StringIO(host.request("GET", "/sheet.csv").text)))
    assert not any(cell.startswith("=") for cell in rows[0])
    assert [[int(cell) for cell in row[-2:]] for row in rows[1:3]] == [
        result["scores"] for result in stage.table.results
    ]
    heads = load_workbook(io.BytesIO(host.request("GET", "/sheet.xlsx").content)).active[1][-2:]
    assert [(cell.value, cell.data_type) for cell in heads] == [("=1+1", "s"), ("<b>Zoë", "s")]
    assert "&lt;b&gt;Zoë" in server.http.get(f"{server.url}/t/{host.code}/print").text


def test_a_sheet_that_cannot_be_made_is_refused(server):
    host = Stage(["North", "South"]).deal().on(server)[0]
    assert host.refusal("GET", "/sheet.csv")[0] == 409
    assert host.refusal("GET", "/sheet.pdf")[0] == 422
    for query in ("players=17", "players=1", "set=7"):
        assert server.http.get(f"{server.url}/print?{query}").status_code == 422

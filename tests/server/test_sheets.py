"""Saving and printing a match's score sheet."""

import csv
import io

import pytest
from openpyxl import load_workbook

from mexican_train.sheets.reading import read_sheet
from tests.support.staging import Stage


def test_a_match_is_saved_with_its_scores_and_its_names_as_text(server):
    stage = Stage(["=1+1", "<b>Zoë"]).rounds(2)
    host = stage.on(server)[0]
    rows = list(csv.reader(io.StringIO(host.request("GET", "/sheet.csv").text)))
    assert not any(cell.startswith("=") for cell in rows[0])
    assert [[int(cell) for cell in row[-2:]] for row in rows[1:3]] == [
        result.scores for result in stage.table.results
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


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize(("played", "next_round"), [(1, 2), (2, None)])
def test_a_matchs_sheet_makes_a_pad_with_its_rules_and_rounds(server, kind, played, next_round):
    stage = Stage(["North", "South"], {"engines": [12, 11], "double_blank": 50}).rounds(played)
    data = stage.on(server)[0].request("GET", f"/sheet.{kind}").content
    assert read_sheet(data).rules.double_blank == 50
    code = server.http.post(f"{server.url}/api/pads/upload", content=data).json()["code"]
    pad = server.http.get(f"{server.url}/api/pads/{code}").json()
    assert ([each["engine"] for each in pad["rounds"]], pad["round"]) == ([12, 11], next_round)
    assert [each["total"] for each in pad["players"]] == stage.table.totals


def test_an_unclear_sheet_makes_a_pad_only_once_it_is_settled(server):
    url, data = f"{server.url}/api/pads/upload", b"Round,A,B,Minutes\n1,5,0,18\n2,0,7,11"
    refusal = server.http.post(url, content=data)
    assert (refusal.status_code, refusal.json()["detail"][:7]) == (422, "cell D1")
    assert "Minutes" in server.http.post(f"{url}?choose=D=drop", content=data).json()["notices"][0]


def test_the_printout_marks_leavers_and_averages(server):
    data = b"""Round,Engine,A,B,C
1,Double 6,0,9,1
2,Double 5 (player 3 away),8,0,4
Total,"Rules: {""engines"":[6,5]}",8,9,5"""
    code = server.http.post(f"{server.url}/api/pads/upload", content=data).json()["code"]
    page = server.http.get(f"{server.url}/p/{code}/print").text
    assert (page.count("(left)"), page.count('class="away"')) == (1, 1)
    assert "C</bdi> (left)" in page
    assert ">4*<" in page

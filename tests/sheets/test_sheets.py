import contextlib
import io
import random
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from mexican_train.game.errors import MexicanTrainError
from mexican_train.sheets.reading import read_sheet
from mexican_train.sheets.sheet import Sheet, add_up
from mexican_train.sheets.writing import to_csv, to_xlsx

CASES = sorted((Path(__file__).parents[1] / "cases" / "sheets").glob("*.?sv"))
NAMES = ["=1+1", "+x", "'-", "007", "Total", "Round", "12-12", 'a,"b";c', "李", "@x", "Engine", "-"]


def notices(sheet):
    return [str(notice) for notice in sheet.notices]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_cases(case, encoding):
    sheet = read_sheet(case.read_text("utf-8-sig").replace("East", "Zoë").encode(encoding))
    assert sheet.players == ["North", "Zoë", "South"]
    assert (sheet.totals, sheet.winners) == ([87, 94, 37], [2])
    title = 'Left out A1 ("Mexican Train Score Sheet"): it is no part of the scores.'
    assert notices(sheet) == [title] * (case.stem == "printed-form")
    assert sheet.engines[:4] == [12, 11, 10, 9]


@pytest.mark.parametrize(
    ("text", "total"), [("12+7+20", 39), ("-10", -10), ("=5+3", 8), (" 1 + 2 ", 3), ("(5)", -5)]
)
def test_sums(text, total):
    assert add_up(text) == total


@pytest.mark.parametrize("text", ["31-51", "31 – 51", "+31-51", "-10-21", "131-151", "12-5+6-3"])
def test_a_dash_between_numbers_is_no_subtraction(text):
    with pytest.raises(MexicanTrainError, match="could be a tile"):
        add_up(text)
    with pytest.raises(MexicanTrainError, match=r"cell B3.*could be a tile"):
        read_sheet(f"Round,A,B\n1,0,4\n2,{text},0".encode())


@pytest.mark.parametrize("text", ["", "1 2", "12-5", "1.5", "1,000", "10000", "x", "9" * 5000])
def test_not_sums(text):
    with pytest.raises(MexicanTrainError):
        add_up(text)


def test_notices():
    assert notices(read_sheet(b"Round,A,B\n1,5,\n2,-3,4\nTotal,2,9")) == [
        "Cell C2 is empty: it counts as 0 for B.",
        "Cell C4 says 9 for B, but the rounds add up to 4.",
    ]


@pytest.mark.parametrize(
    "data",
    [
        b"A,B\n5,0\n0,7",
        b"Total,12-12,Player\n5,5,A\n7,7,B",
        b"```\nPlayer,1\nA,5\nB,7\n```",
        b"Round,A,B\n1,5,0\n2,0,7\n,5,7",
        b"Date,today\nRound,A,B,Notes\n1,5,0,close\n2,0,7",
        workbook(["Round", "A", "B"], [1, "=2+3", 7.0], ["Total", "=SUM(B2:B2)"]),
    ],
    ids=["no labels", "names last", "fenced", "bare totals", "asides", "formulas"],
)
def test_layouts(data):
    assert read_sheet(data).totals == [5, 7]


@pytest.mark.parametrize(
    "data",
    [
        b"Round,A,Total,B,Total\n1,5,5,0,0\n2,0,5,7,7",
        b"Round,A,A total,B,B total\n1,5,5,0,0\n2,0,5,7,7",
        b"Round,A,,B,\n1,5,5,0,0\n2,0,5,7,7",
        b",A,,B,\nRound,Score,Total,Score,Total\n1,5,5,0,0\n2,0,5,7,7",
        b"Round,A,B\n1,5,0\n,5,0\n2,0,7\n,5,7",
        b"Round,A,B\n1,5,0\n2,5,3\n3,5,7\nTotal,5,7",
        b"Round,A,B,Sum,Went out\n1,5,out,5,B\n2,-,7,7,A",
        b"Round,A,B\n1,2+3=5,0\n2,0,=SUM(1;2*3)",
        workbook(["Round", "A", "B"], [1, 5.000000000001, 7]),
    ],
    ids=[
        "totals beside",
        "named totals",
        "merged names",
        "two headings",
        "totals between",
        "only totals",
        "results",
        "working",
        "rounding",
    ],
)
def test_sheets_that_do_their_own_adding(data):
    sheet = read_sheet(data)
    assert (sheet.players, sheet.totals) == (["A", "B"], [5, 7])


@pytest.mark.parametrize(
    ("text", "cell", "answers"),
    [
        (
            "Round,A,B\n1,5,0\n2,5,3\n3,9,3",
            "B2",
            {"scores=running": [9, 3], "scores=rounds": [19, 6]},
        ),
        ("Round,A,B,Minutes\n1,5,0,18\n2,0,7,11", "D1", {"D=drop": [5, 7], "D=keep": [5, 7, 29]}),
        ("Round,A,B\n1,5,0\n2,0,7\nPenalty,10,0", "A4", {"4=drop": [5, 7], "4=keep": [15, 7]}),
        (",A,B\nC,5,0\nD,0,7", "A1", {"players=columns": [5, 7], "players=rows": [5, 7]}),
        (
            "Round,A,B\n1,5,0\n2,0,7\nRound,C,D\n1,0,20",
            "A5",
            {"game=1": [5, 7], "game=2": [0, 20], "game=all": [5, 27]},
        ),
        ("Round,A,B,,Round,C,D\n1,5,0,,1,0,9", "E2", {"game=1": [5, 0], "game=2": [0, 9]}),
    ],
)
def test_a_question_names_the_cell_and_each_answer_settles_it(text, cell, answers):
    with pytest.raises(MexicanTrainError, match=f"^cell {cell}: ") as refusal:
        read_sheet(text.encode())
    for answer, totals in answers.items():
        assert f"--choose {answer} " in str(refusal.value)
        assert read_sheet(text.encode(), [answer]).totals == totals


def edited(change):
    book = openpyxl.load_workbook(io.BytesIO(workbook(["Round", "A", "B"], [1, 5, 0], [2, 0, 7])))
    change(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


def rewritten(data, *changes):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
        for name in source.namelist():
            part = source.read(name)
            for old, new in changes:
                part = re.sub(old, new, part)
            copy.writestr(name, part)
    return file.getvalue()


def test_hidden_columns_are_not_players_but_hidden_rounds_count():
    def hide(tab):
        tab["D1"], tab["D2"], tab["D3"], tab["E1"], tab["E2"] = "Old", 40, 31, "Older", 9
        tab.column_dimensions.group("D", "E", hidden=True)
        tab.row_dimensions[2].hidden = True

    sheet = read_sheet(edited(hide))
    assert (sheet.players, sheet.totals) == (["A", "B"], [5, 7])
    assert notices(sheet)[0] == 'Left out D1 to D3 ("Old"): it is hidden.'


def test_strict_open_xml_array_formulas_and_vast_merges():
    data = rewritten(
        edited(lambda tab: None),
        (rb"<v>5</v>", b'<f t="array" ref="B2">SUM(B9:B10*2)</f><v>5</v>'),
        (rb"<v>7</v>", b'<f t="array" ref="C3">SUM((1+2)*2,1)</f><v/>'),
        (rb"</sheetData>", rb'\g<0><mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>'),
        (
            rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006",
            rb"purl.oclc.org/ooxml/\1",
        ),
    )
    assert read_sheet(data).totals == [5, 7]


def test_of_several_tabs_with_scores_one_is_chosen():
    def add_tabs(tab):
        tab.parent.create_sheet("Rules", 0)["A1"] = "No peeking"
        tab.parent.copy_worksheet(tab)["B2"] = 50

    with pytest.raises(MexicanTrainError, match=r"tab=2 \(Sheet Copy\)"):
        read_sheet(edited(add_tabs))
    sheet = read_sheet(edited(add_tabs), ["tab=2"])
    assert sheet.totals == [50, 7]
    assert notices(sheet) == ['Left out the tab "Rules".', 'Left out the tab "Sheet".']


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)), b"\0" * 99])
def test_a_file_that_is_not_text(data):
    with pytest.raises(MexicanTrainError, match=r"not a (text file|score sheet)"):
        read_sheet(data)


@pytest.mark.parametrize("name", ["Sum", "Domino", "Ronda", "Winner"])
def test_a_player_may_be_named_like_a_heading(name):
    sheet = read_sheet(f"Round,A,B,{name}\n1,5,0,40\n2,0,7,23\n3,9,9,0".encode())
    assert (sheet.players, sheet.totals) == (["A", "B", name], [14, 16, 63])
    assert "D1" in notices(sheet)[0]


def test_a_forms_zeros_for_rounds_to_come_are_not_scores():
    assert read_sheet(b"Round,A,B\n1,5,0\n2,0,0").scores == [[5, 0], [None, None]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Round,A,B\n1,5,x\n2,1,1", "C2.*not a score"),
        (b"Round,A,A\n1,5,0", "C1.*two players"),
        (b"Round,A,B,\n1,5,0,3", "D1.*no player"),
        (b"Round,A,B\n1,5,0\n,3,3", "A3.*round or a total"),
        (workbook(["Round", "A", "B"], [1, "=C2*2", 7]), "B2.*no saved value"),
        (b"Round,A,B\n1,2+2=5,0", "B2.*doesn't add up"),
        (b"Round,A,B\n1,#REF!,0\n2,3,0", "B2.*gives the error #REF!"),
        (b"1,2\n" * 100_000, "far larger"),
    ],
    ids=range(8),
)
def test_refusals(data, message):
    with pytest.raises(MexicanTrainError, match=message):
        read_sheet(data)


def test_a_workbook_that_unpacks_too_large():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 4_000_000)
    with pytest.raises(MexicanTrainError, match="unpacked"):
        read_sheet(file.getvalue())


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
@pytest.mark.parametrize("players", [NAMES, NAMES[4:6], ["1", "2"]])
@pytest.mark.parametrize("points", [[], [None, None], [-3, 0, None], [9999, 9999]])
def test_exports_read_back(write, players, points):
    engines = [12, None, 0][: len(points)]
    sheet = Sheet(players, engines, [[each] * len(players) for each in points])
    assert read_sheet(write(sheet)) == sheet


def test_names_are_never_formulas():
    sheet = Sheet(NAMES, [], [])
    assert b",'=1+1,'+x," in to_csv(sheet)
    heading = openpyxl.load_workbook(io.BytesIO(to_xlsx(sheet))).active[1]
    assert [(cell.value, cell.data_type) for cell in heading[2:]] == [(n, "s") for n in NAMES]


def test_damaged_files_give_only_our_errors():
    rng = random.Random(1)
    samples = [case.read_bytes() for case in CASES] * 5 + [to_xlsx(Sheet(NAMES, [], []))]
    for _ in range(600):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randrange(9)] = rng.choices(b",;\t\n\"'=-19A \xff", k=2)
        with contextlib.suppress(MexicanTrainError):
            sheet = read_sheet(bytes(data))
            assert read_sheet(to_csv(sheet)).totals == sheet.totals


def test_a_name_that_only_looks_garbled_is_kept():
    sheet = Sheet(["ZoÃ«", "ï»¿"], [12], [[5, 0]])
    assert read_sheet(to_csv(sheet)).players == sheet.players


@pytest.mark.parametrize(
    ("part", "kind"), [("content.xml", "OpenDocument"), ("Index/Document.iwa", "Apple Numbers")]
)
def test_another_spreadsheets_own_format_is_not_called_damaged(part, kind):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(part, "")
    with pytest.raises(MexicanTrainError, match=f"{kind}.*: save it as CSV or XLSX"):
        read_sheet(file.getvalue())

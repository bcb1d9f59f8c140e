import contextlib
import io
import random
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
    assert (sheet.totals, sheet.winners, sheet.notices) == ([87, 94, 37], [2], [])
    assert sheet.engines[:4] == [12, 11, 10, 9]


@pytest.mark.parametrize(
    ("text", "total"), [("12+7+20", 39), ("-10", -10), ("=5+3", 8), (" 1 + 2 ", 3), ("(5)", -5)]
)
def test_sums(text, total):
    assert add_up(text) == total


@pytest.mark.parametrize("text", ["", "1 2", "12-5", "1.5", "1,000", "10000", "x", "9" * 5000])
def test_not_sums(text):
    with pytest.raises(MexicanTrainError):
        add_up(text)


def test_notices():
    assert read_sheet(b"Round,A,B\n1,5,\n2,-3,4\nTotal,2,9").notices == [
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


def test_what_may_be_running_totals_is_pointed_out_and_not_guessed():
    sheet = read_sheet(b"Round,A,B\n1,5,0\n2,5,3\n3,9,3")
    assert sheet.totals == [19, 6]
    assert sheet.notices[0].startswith("The scores from cell B2 never fall")


@pytest.mark.parametrize("name", ["Sum", "Domino", "Ronda", "Winner"])
def test_a_player_may_be_named_like_a_heading(name):
    sheet = read_sheet(f"Round,A,B,{name}\n1,5,0,40\n2,0,7,23\n3,9,9,0".encode())
    assert (sheet.players, sheet.totals) == (["A", "B", name], [14, 16, 63])
    assert "D1" in sheet.notices[0]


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


@pytest.mark.parametrize("opened_as", ["latin-1", "cp1252", "mac-roman"])
@pytest.mark.parametrize("saved_as", ["csv", "xlsx"])
def test_an_export_that_a_spreadsheet_opened_in_the_wrong_encoding(opened_as, saved_as):
    sheet = Sheet(["Zoë", "Niccolà", "Šárka"], [12, 11], [[5, 0, 9], [0, 7, 1]])
    # Renée is typed in the spreadsheet, so hers is the one name that isn't garbled.
    text = to_csv(sheet).decode(opened_as).replace("\r\n", ",Renée\r\n", 1)
    rows = [line.split(",") for line in text.split("\r\n")]
    read = read_sheet(text.encode() if saved_as == "csv" else workbook(*rows))
    assert read.players == [*sheet.players, "Renée"]
    assert (read.engines, read.totals) == ([12, 11], [5, 7, 10, 0])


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

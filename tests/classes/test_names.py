"""Lists of names as teachers really have them."""

import base64
import io

import pytest
from xlsxwriter import Workbook

from frontend import workbooks
from tests.classes.school import new_teacher, ok

NAMES = ["Otter", "Zoë", "Mary Jane"]


def read(**body):
    if "file" in body:
        body["file"] = base64.b64encode(body["file"]).decode()
    return new_teacher().post("classes/names/", body)


@pytest.mark.parametrize(
    "text",
    [
        "Otter\nZoë\nMary Jane",
        "\n  Otter \r\n\r\nZoë,\r\nMary Jane,\r\n",
        "Otter, Zoë, Mary Jane",
        "Otter;Zoë;Mary Jane;",
        "Otter、Zoë、Mary Jane",
        "1. Otter\n2) Zoë\n3 Mary Jane",
        "- Otter\n- Zoë\n- Mary Jane",
        "Class 4B\n\nOtter\nZoë\nMary Jane",
        "NAME\nOtter\nZoë\nMary Jane",
        "1\tOtter\n2\tZoë\n3\tMary Jane",
        "Class list\nSurname,First name,Born\nA,Otter,2017-01-02\n,,\nB,Zoë,2017-03-04\nC,Mary Jane,2017-05-06",
        "Name;Vorname\nA;Otter\nB;Zoë\nC;Mary Jane",
        "Names:\nOtter, Zoë, Mary Jane",
        "Name\tLegal Forename\nA\tOtter\nB\tZoë\nC\tMary Jane",
        "\tFirst name\n1\tOtter\n2\tZoë\n3\tMary Jane",
        "First name,First name\nOtter,Mary Jane\nZoë,",
    ],
)
def test_a_list_gives_the_same_names_typed_or_saved(db, text):
    assert ok(read(text=text)) == {"names": NAMES}
    for encoding in ("utf-8-sig", "utf-16"):
        assert ok(read(file=text.encode(encoding))) == {"names": NAMES}


def test_a_child_with_a_number_is_no_title(db):
    assert ok(read(text="Otter 2\nWren")) == {"names": ["Otter 2", "Wren"]}


def test_a_workbook(db):
    rows = [["Class 4B"], [], ["No.", "Last name", "First name"], *([n, "X", name] for n, name in enumerate(NAMES))]
    assert ok(read(file=workbooks.write(rows))) == {"names": NAMES}


def vast_sheet():
    with Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "Otter")
        sheet.write("DKJ3000", "Wren")
    return file.getvalue()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": "Brook, Otter\nHedge, Wren"}, "“Brook, Otter” has more than one name"),
        ({"text": "Student Name\nBrook, Otter\nHedge, Wren"}, "“Brook, Otter” has more than one name"),
        ({"text": "\n12\n"}, "No names were found"),
        ({"file": b"PK\x03\x04 and no more"}, "no spreadsheet that can be read"),
        ({"file": vast_sheet()}, "spreadsheet is too large"),
    ],
    ids=["two columns", "surnames first", "none", "damaged", "vast"],
)
def test_a_list_that_cannot_be_read_says_why(db, body, cause):
    reply = read(**body)
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]

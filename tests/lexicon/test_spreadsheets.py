from io import BytesIO

from openpyxl import load_workbook

from lexicon.spreadsheets import XLSX_TYPE, spreadsheet_download

TYPED = ["x;=1+1;", "=1+1", "007", "3-4", "https://example.org/", "{=1+1}", 'Zoë "Z"']


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    response = spreadsheet_download("results.xlsx", [TYPED, [*TYPED, 0, 12]])
    assert response["Content-Type"] == XLSX_TYPE
    assert response["Content-Disposition"] == 'attachment; filename="results.xlsx"'
    headings, row = load_workbook(BytesIO(response.content)).active.rows
    texts = [(text, "s") for text in TYPED]
    assert [(cell.value, cell.data_type) for cell in headings[: len(TYPED)]] == texts
    assert [(cell.value, cell.data_type) for cell in row] == [*texts, (0, "n"), (12, "n")]
    assert not any(cell.hyperlink for cell in row)


def test_a_csv_quotes_every_text_field_and_no_number():
    response = spreadsheet_download("results.csv", [[*TYPED[:4], TYPED[-1], "", 12]])
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response.text == '\ufeff"x;=1+1;","\'=1+1","007","3-4","Zoë ""Z""","",12\r\n'

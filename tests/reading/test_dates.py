import pytest

from opinion.reading.dates import iso_date


@pytest.mark.parametrize(
    "value",
    [
        *["2025-03-17", "2025/3/17", "2025.03.17", "20250317", "17.03.2025", "3/17/25", "17-Mar-25", "45733"],
        *["2025-03-17T23:30:00-05:00", "3/17/2025 9:05 PM", "2025/03/17 9:05:00 AM GMT+2", "1742212800"],
        *["March 17th, 2025", "Mon, 17 Mar 2025 10:00:00 +0000", "Mon Mar 17 10:00:00 +0000 2025"],
        *["17 martie 2025", "luni, 17 mar. 2025", "17 de marzo de 2025", "17/03/2025 10:00 p. m."],
        *[
            "2025年3月17日",
            "２０２５年３月１７日 星期一",
            "二〇二五年三月十七日",
            "民國114年3月17日",
            "114/03/17",
            "2025年3月17日10:30",
        ],
    ],
)
def test_spellings(value):
    assert iso_date(value, None) == "2025-03-17"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        *[
            ("2024", "2024"),
            ("2024-05", "2024-05"),
            ("mai 2024", "2024-05"),
            ("2024年5月", "2024-05"),
            ("05/2024", "2024-05"),
        ],
        *[("31/02/2024", None), ("soon", None), ("", None), ("12", None), ("10:30", None), ("03/04/2025", None)],
    ],
)
def test_partial_dates_and_non_dates(value, expected):
    assert iso_date(value, None) == expected


def test_one_row_settles_the_order_for_the_column(read_as):
    reading = read_as("a.csv", "when,text\n03/04/2025,Good.\n04/25/2025,Bad.")
    assert reading.documents["date"].tolist() == ["2025-03-04", "2025-04-25"]


def test_an_unsettled_order_is_asked_and_never_guessed(read_as):
    content = "Fecha,texto\n03/04/2025,Muy bien."
    reading = read_as("a.csv", content)
    assert reading.documents["date"].isna().all()
    assert reading.documents["Fecha"].tolist() == ["03/04/2025"]
    assert "--date-order" in reading.notes[0]
    assert read_as("a.csv", content, date_order="dmy").documents["date"].tolist() == ["2025-04-03"]


def test_a_date_that_is_not_understood_is_kept_and_reported(read_as):
    reading = read_as("a.csv", "date,text\n2025-04-03,Good.\nlast spring,Bad.")
    assert reading.documents["input_date"].tolist() == ["2025-04-03", "last spring"]
    assert "last spring" in reading.notes[0]

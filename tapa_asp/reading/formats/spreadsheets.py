"""What spreadsheets make of a cell: an error, or a date out of a clue such as 1-3 or 1/1/3."""

import re

from ...model.messages import quoted

# How months start in English, German, French, Spanish and Russian.
_MONTHS = (
    "jan|ene|feb|fév|mar|mär|mrz|apr|avr|abr|may|mai|jun|juin|jul|juil|aug|aoû|ago|sep|oct|okt|nov|dec|dez|déc|dic|"
    "янв|фев|мар|апр|май|мая|июн|июл|авг|сен|окт|ноя|дек"
)
_MONTH = rf"(?:{_MONTHS})[^\W\d_]?\.?"
_DATE = (
    rf"[0-9]{{1,2}}[-./] ?{_MONTH}(?:-[0-9]{{2,4}})?|{_MONTH}[-./][0-9]{{1,4}}"
    r"|(?:[0-9]{1,2}[-./]){2}[0-9]{2}(?:[0-9]{2})?(?:[ T][0-9:]+)?|[0-9]{4}(?:[-./][0-9]{1,2}){2}(?:[ T][0-9:]+)?"
)
SPREADSHEET_ERROR = re.compile(r"#[A-ZА-ЯÀ-Ý¡¿/0]{3,12}[!?]|#(N/A|N/D|NV|Н/Д)\b|\bErr:[0-9]{3}")


def date_complaint(text: str) -> str | None:
    return turned_into_date(text) if len(text) < 30 and re.fullmatch(_DATE, text, re.IGNORECASE) else None


def turned_into_date(text: str) -> str:
    return (
        f"{quoted(text)} is a date: the spreadsheet seems to have turned a clue such as 1-3 into one. "
        "Type the clue again without separators, as 13."
    )

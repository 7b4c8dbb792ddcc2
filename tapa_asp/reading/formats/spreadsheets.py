"""What spreadsheets make of a cell: an error, a date out of 1-3, a time out of 2:3, a number out of +5 or 1,2."""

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
_TIME = r"(?i)([0-9]{1,3}):([0-9]{2})(?::00)? ?(?:([AP])M)?"
_KEPT_AS_TEXT = r"""'(.+)|="+(.+?)"+|=([+-][0-9]+)"""


def originals(text: str) -> list[str]:
    """What may have been typed, if a spreadsheet saved this."""
    if kept := re.fullmatch(_KEPT_AS_TEXT, text):
        return [kept[1] or kept[2] or kept[3]]
    if time := re.fullmatch(_TIME, text):
        return [f"{int(time[1]) % 12 + 12 * (time[3] in 'pP') if time[3] else time[1]}:{time[2]}"]
    # An .ods file has a time of 24 hours or more in this form.
    if duration := re.fullmatch("PT([0-9]{1,3})H([0-9]{2})M00S", text):
        return [f"{duration[1]}:{duration[2]}"]
    if number := re.fullmatch(r"(-?[0-9]{1,9})(\.0)?", text):
        return [number[1], f"+{number[1]}", *(["-0"] if int(number[1]) == 0 else [])]
    return []


def changed_complaint(text: str) -> str | None:
    if re.fullmatch(r"-?[0-9]{1,4}\.[0-9]{1,4}", text):
        return (
            f"{quoted(text)} is a decimal number: the spreadsheet seems to have turned a clue such as 1,2 or 1,10 "
            "into one. Type the clue again with ' before it."
        )
    return date_complaint(text)


def date_complaint(text: str) -> str | None:
    return turned_into_date(text) if len(text) < 30 and re.fullmatch(_DATE, text, re.IGNORECASE) else None


def turned_into_date(text: str) -> str:
    return (
        f"{quoted(text)} is a date: the spreadsheet seems to have turned a clue such as 1-3 into one. "
        "Type the clue again without separators, as 13."
    )

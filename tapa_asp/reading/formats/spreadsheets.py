"""Recognise what a spreadsheet makes of a cell: an error, a date of 1-3, a time of 2:3, or a number of +5 or 1,2."""

import re

from ...model.messages import quoted

# This is how the months start in English, German, French, Spanish and Russian.
_MONTH_STARTS = (
    "jan|ene|feb|fév|mar|mär|mrz|apr|avr|abr|may|mai|jun|juin|jul|juil|aug|aoû|ago|sep|oct|okt|nov|dec|dez|déc|dic|"
    "янв|фев|мар|апр|май|мая|июн|июл|авг|сен|окт|ноя|дек"
)
_MONTH = rf"(?:{_MONTH_STARTS})[^\W\d_]?\.?"
_TIME_OF_DAY = r"(?:[ T][0-9:]+)?"
_DAY_AND_MONTH = rf"[0-9]{{1,2}}[-./] ?{_MONTH}(?:-[0-9]{{2,4}})?"
_MONTH_AND_NUMBER = rf"{_MONTH}[-./][0-9]{{1,4}}"
_YEAR_LAST = rf"(?:[0-9]{{1,2}}[-./]){{2}}[0-9]{{2}}(?:[0-9]{{2}})?{_TIME_OF_DAY}"
_YEAR_FIRST = rf"[0-9]{{4}}(?:[-./][0-9]{{1,2}}){{2}}{_TIME_OF_DAY}"
_DATE = f"{_DAY_AND_MONTH}|{_MONTH_AND_NUMBER}|{_YEAR_LAST}|{_YEAR_FIRST}"
_LONGEST_DATE = 29

SPREADSHEET_ERROR = re.compile(r"#[A-ZА-ЯÀ-Ý¡¿/0]{3,12}[!?]|#(N/A|N/D|NV|Н/Д)\b|\bErr:[0-9]{3}")
"""This matches errors such as #REF!, in several languages, and those of LibreOffice."""

_TIME = r"(?i)(?P<hours>[0-9]{1,3}):(?P<minutes>[0-9]{2})(?::00)? ?(?P<half_of_day>AM|PM)?"
# An .ods file has a time of 24 hours or more in this form.
_DURATION = r"PT(?P<hours>[0-9]{1,3})H(?P<minutes>[0-9]{2})M00S"
# People type '+5, ="+5" or =+5 to keep a spreadsheet from changing +5.
_KEPT_AS_TEXT = r"""'(.+)|="+(.+?)"+|=([+-][0-9]+)"""
_WHOLE_NUMBER = r"(-?[0-9]{1,9})(\.0)?"
_DECIMAL_NUMBER = r"-?[0-9]{1,4}\.[0-9]{1,4}"


def originals(text: str) -> list[str]:
    """Return what may have been typed, if a spreadsheet saved it as this text."""
    kept = re.fullmatch(_KEPT_AS_TEXT, text)
    if kept:
        return [kept[1] or kept[2] or kept[3]]
    time = re.fullmatch(_TIME, text)
    if time:
        return [f"{_hours_of(time)}:{time['minutes']}"]
    duration = re.fullmatch(_DURATION, text)
    if duration:
        return [f"{duration['hours']}:{duration['minutes']}"]
    number = re.fullmatch(_WHOLE_NUMBER, text)
    if not number:
        return []
    spellings = [number[1], f"+{number[1]}"]
    if int(number[1]) == 0:
        spellings.append("-0")
    return spellings


def _hours_of(time: re.Match[str]) -> str:
    """Return the hours on a 24-hour clock."""
    if not time["half_of_day"]:
        return time["hours"]
    hours = int(time["hours"]) % 12
    if time["half_of_day"].upper() == "PM":
        hours += 12
    return str(hours)


def changed_complaint(text: str) -> str | None:
    """Return what to tell the user if the text is a decimal number or a date, and otherwise None."""
    if re.fullmatch(_DECIMAL_NUMBER, text):
        return (
            f"{quoted(text)} is a decimal number: the spreadsheet seems to have turned a clue such as 1,2 or 1,10 "
            "into one. Type the clue again with ' before it."
        )
    return date_complaint(text)


def date_complaint(text: str) -> str | None:
    """Return what to tell the user if the text is a date, and otherwise None."""
    if len(text) <= _LONGEST_DATE and re.fullmatch(_DATE, text, re.IGNORECASE):
        return turned_into_date(text)
    return None


def turned_into_date(text: str) -> str:
    """Return what to tell the user about a date that stands where a clue should."""
    return (
        f"{quoted(text)} is a date: the spreadsheet seems to have turned a clue such as 1-3 into one. "
        "Type the clue again without separators, as 13."
    )

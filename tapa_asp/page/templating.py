"""The templates of the page and of a file to play."""

import os

from jinja2 import Environment, FileSystemLoader, Template

_FOLDER = os.path.join(os.path.dirname(__file__), "templates")


def template(name: str) -> Template:
    return Environment(loader=FileSystemLoader(_FOLDER), autoescape=True).get_template(name)

"""Printed sets. Printing one and reading it are both slow, so each is done once."""

import io
from functools import cache
from unittest.mock import patch

import pytest
from pypdf import PdfReader

import pipworks
from pipworks.printing.document import Document
from pipworks.printing.sets import print_set


def _leaving_drawings_out():
    """They take most of the time, and leaving them out moves no word."""
    return patch.object(Document, "drawing", lambda *_: None)


@pytest.fixture
def without_drawings():
    with _leaving_drawings_out():
        yield


def words_on(page):
    return " ".join(page.extract_text().split())


def _printed(game, *choices):
    return PdfReader(io.BytesIO(print_set(pipworks.load(game), *choices).pdf)).pages


_pages = cache(_printed)


@cache
def _texts(*asked):
    with _leaving_drawings_out():
        return list(map(words_on, _printed(*asked)))


def pages_of(game, paper="a4", ink="full", layout="auto"):
    return _pages(str(game), paper, ink, layout)


def texts_of(game, paper="a4", ink="full", layout="auto"):
    """Each page's words, but for those within its drawings."""
    return _texts(str(game), paper, ink, layout)

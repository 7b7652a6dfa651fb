"""Printed sets. Printing one and reading it are both slow, so each is done once."""

import io
from functools import cache

from pypdf import PdfReader

import pipworks
from pipworks.printing.sets import print_set


def words_on(page):
    return " ".join(page.extract_text().split())


@cache
def _pages(game, *choices):
    return PdfReader(io.BytesIO(print_set(pipworks.load(game), *choices).pdf)).pages


@cache
def _texts(*asked):
    return list(map(words_on, _pages(*asked)))


def pages_of(game, paper="a4", ink="full", layout="auto"):
    return _pages(str(game), paper, ink, layout)


def texts_of(game, paper="a4", ink="full", layout="auto"):
    return _texts(str(game), paper, ink, layout)

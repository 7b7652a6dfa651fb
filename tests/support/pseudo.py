"""A generated language, a third longer than English, in which no word has a plain letter."""

import math
import re
import string

from babel.messages import Catalog

from tools.catalogues import source_messages, written

CODE, RIGHT_TO_LEFT = "eo", "ar"
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķłɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)


def pseudo(english):
    def longer(found):
        word = found[0]
        is_blank = word.startswith("{")
        return word if is_blank else word.translate(_ACCENTED) + "ő" * math.ceil(len(word) / 3)

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, english)


def write_pseudo_languages(folder):
    """For PIPWORKS_LANGUAGES. Both have the same words, and one is read from right to left."""
    source = source_messages()
    for code in (CODE, RIGHT_TO_LEFT):
        catalogue = Catalog(code, header_comment="")
        catalogue.update(source, no_fuzzy_matching=True)
        for message in (each for each in catalogue if each.id):
            if message.pluralizable:
                message.string = (pseudo(message.id[1]),) * catalogue.num_plurals
            else:
                message.string = pseudo(message.id)
        (folder / f"{code}.po").write_bytes(written(catalogue))
    return folder

"""What a page's script is given to draw."""

import html
import json
import re


def lists_in(home_page):
    """The lists of games in an answer that is the home page."""
    return json.loads(html.unescape(re.search('data-page="([^"]*)"', home_page.text)[1]))["lists"]

"""The manual's code is the examples' code."""

import re

from harness import ROOT

MANUAL = (ROOT / "docs/writing-a-bot.md").read_text()
LISTING = re.compile(r"(From )?\[`\S+`\]\(\.\./(\S+)\):\n\n```(?:python|rust)\n(.*?)```", re.S)


def test_each_listing_is_a_whole_bot_of_ten_lines_or_an_excerpt():
    listings = LISTING.findall(MANUAL)
    assert len(listings) == len(re.findall("```(?:python|rust)", MANUAL)) > 0
    for is_excerpt, path, code in listings:
        source = (ROOT / path).read_text()
        if is_excerpt:
            assert code in source
        else:
            assert code == source
            assert len(code.splitlines()) <= 10

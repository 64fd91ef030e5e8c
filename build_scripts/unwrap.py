"""KaTeX and matplotlib wrap much in elements that do nothing, and a browser pays for each in time and memory."""

import re
from collections.abc import Callable

_TAG = re.compile(r"<(/?)\w[^>]*?(/?)>")


def unwrap(markup: str, is_idle: Callable[[str, str], object]) -> str:
    """Well-formed markup less the tags of each element for which `is_idle(start_tag, parents_start_tag)`."""
    open_tags = [("", False)]

    def kept(match: re.Match[str]) -> str:
        tag, ends, is_empty = match[0], match[1], match[2]
        if ends:
            return "" if open_tags.pop()[1] else tag
        if is_empty:
            return tag
        idle = bool(is_idle(tag, open_tags[-1][0]))
        open_tags.append((tag, idle))
        return "" if idle else tag

    return _TAG.sub(kept, markup)

"""The data that a page loads beside its text, and the HTML that points to it."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from typing import Any

# The site's files, by their paths within it.
Files = dict[str, bytes]


def add_data(files: Files, path: str, data: Any) -> str:
    """Add a file that `loadData` in data.js can read, and return its address.

    It is a script because a page in a folder may not fetch, and it is compressed because
    nothing else compresses it there. The checksum keeps a browser from using an old copy.
    """
    packed = gzip.compress(json.dumps(data).encode(), compresslevel=6, mtime=0)
    files[path] = b'document.currentScript.packed = "' + b64encode(packed) + b'";\n'
    return f"{path}?v={sha256(packed).hexdigest()[:8]}"


def attribute(data: Any) -> str:
    """Data as JSON, fit to stand between the quotation marks of an HTML attribute."""
    return escape(json.dumps(data, ensure_ascii=False))

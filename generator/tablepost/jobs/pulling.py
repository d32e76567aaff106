"""Fetching the tables that name a `url`. Nothing else in printing reaches the network."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import httpx

from tablepost import __version__
from tablepost.errors import DataError, Problems, TablepostError, excerpt, quoted
from tablepost.files import write_file
from tablepost.packs.nodes import Node
from tablepost.packs.pack import MANIFEST, encoding_of, open_pack
from tablepost.packs.sources import Source, inner_path
from tablepost.packs.tables import TABLE_SUFFIXES, is_workbook, parse_table
from tablepost.text import MOST_FILE_BYTES, folded

MOST_SECONDS = 120
_MOST_REDIRECTS = 5
_GOOGLE_SHEET = re.compile(
    r"(https://docs\.google\.com/spreadsheets/)(?:u/\d+/)?(d/(e/)?[\w-]+)(/edit|/view|/pubhtml|/)?"
)
_WEB_PAGE = re.compile(rb"\s*(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|head|body|script|\?xml|!--)", re.IGNORECASE)
_PUBLISH = "If it is a Google Sheet, use File, Share, Publish to web, or let anyone with the link view it."


def pull(target: str, tell: Callable[[str], object]) -> None:
    """Tells each address before it is called. A table that fails keeps its file, and the others are still fetched."""
    pack, problems = open_pack(target), Problems()
    entries = [
        (source, entry)
        for name in pack.manifest["tables"].mapping()
        for source, entry in pack.table_entries(name)
        if entry["url"] and not source.builtin
    ]
    if not entries:
        raise TablepostError(f"No table of {target} has a `url`, so there is nothing to fetch.")
    # Several sheets of one workbook need it only once.
    fetched: dict[str, bytes] = {}
    owners: dict[Path, str] = {}
    headers = {"User-Agent": f"Tablepost/{__version__}", "Accept-Encoding": "identity"}
    with httpx.Client(timeout=30, headers=headers) as client:
        for source, entry in entries:
            with problems.noting():
                path, url = _destination(source, entry["file"]), entry["url"]
                address = download_address(url.text(most=2000).strip(), path.suffix.lower())
                if owners.setdefault(path, address) != address:
                    url.fail(f"another table fetches {path} from another address. Give each its own `file`.")
                if address not in fetched:
                    fetched[address] = _fetched(client, address, url, tell)
                tell(f"{path}  ({_saved(fetched[address], path, entry)})")
    problems.raise_any()


def download_address(url: str, suffix: str) -> str:
    """The address of a Google Sheet's page becomes that of its file. Any other stays as it is."""
    if not (sheet := _GOOGLE_SHEET.fullmatch(re.split("[?#]", url)[0])):
        return url
    parts, kind = urlsplit(url), suffix[1:] if suffix in (".tsv", ".xlsx", ".ods") else "csv"
    tab = parse_qs(f"{parts.fragment}&{parts.query}").get("gid") if kind in ("csv", "tsv") else None
    query = {"gid": tab[0]} if tab else {}
    if sheet[3]:
        return f"{sheet[1]}{sheet[2]}/pub?{urlencode(query | ({'single': 'true'} if tab else {}) | {'output': kind})}"
    return f"{sheet[1]}{sheet[2]}/export?{urlencode(query | {'format': kind})}"


def _destination(source: Source, file: Node) -> Path:
    inner = inner_path(file.text(), file.place)
    inner = source.respelled(inner) or inner
    assert source.folder is not None
    path = source.folder / inner
    if not inner.lower().endswith(TABLE_SUFFIXES) or folded(path.name) == MANIFEST or "/." in f"/{inner}":
        file.fail(f"{quoted(inner)} is not a table's file, so nothing is fetched into it.")
    if not path.resolve().is_relative_to(source.folder.resolve()):
        file.fail(f"{quoted(inner)} is a link to a file outside the pack.")
    return path


def _fetched(client: httpx.Client, address: str, url: Node, tell: Callable[[str], object]) -> bytes:
    deadline = time.monotonic() + MOST_SECONDS
    try:
        request = client.build_request("GET", address)
        for _ in range(_MOST_REDIRECTS + 1):
            if request.url.scheme != "https" or request.url.userinfo:
                url.fail(f"{quoted(str(request.url), 200)} is not an https:// address with no password in it.")
            tell(f"Fetching {request.url}")
            response = client.send(request, stream=True)
            try:
                if response.next_request is None:
                    return _body(response, url, deadline)
                request = response.next_request
            finally:
                response.close()
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        url.fail(f"this could not be fetched: {excerpt(str(error) or type(error).__name__, 200).rstrip('.')}.")
    raise DataError.at(url.place, f"this leads on to another address more than {_MOST_REDIRECTS} times.")


def _body(response: httpx.Response, url: Node, deadline: float) -> bytes:
    if response.status_code != 200:
        advice = f" {_PUBLISH}" * (response.status_code in (401, 403, 404))
        url.fail(f"the server answered {response.status_code} {excerpt(response.reason_phrase)}.{advice}")
    data = bytearray()
    for chunk in response.iter_bytes():
        data += chunk
        if len(data) > MOST_FILE_BYTES:
            url.fail(f"the file is larger than the limit of {MOST_FILE_BYTES / 1e6:g} MB.")
        if time.monotonic() > deadline:
            url.fail(f"this took more than the limit of {MOST_SECONDS} seconds.")
    # Some servers call a CSV file text/html, but none starts one with a tag.
    is_html = "html" in response.headers.get("content-type", "") and data.lstrip().startswith(b"<")
    if is_html or _WEB_PAGE.match(data):
        url.fail(f"this gives a web page, such as one for signing in, and not a table. {_PUBLISH}")
    return bytes(data)


def _saved(data: bytes, path: Path, entry: Node) -> str:
    """Writes the file once it is known to be a table with rows, and says what happened."""
    try:
        table = parse_table(data, str(path), sheet=entry["sheet"].text("") or None, encoding=encoding_of(entry))
    except DataError as error:
        entry["url"].fail(f"what was fetched cannot be read, so the file is as it was. {error.problems[0]}")
    if not table.rows:
        entry["url"].fail("what was fetched has no rows, so the file is as it was.")
    if entry["sheet"] and not is_workbook(data):
        entry["sheet"].fail("what was fetched has no sheets. Name a `file` that ends in .xlsx, or leave out `sheet`.")
    rows = f"{len(table.rows):,} row{'s' * (len(table.rows) > 1)}"
    if path.is_file() and path.read_bytes() == data:
        return f"{rows}, unchanged"
    write_file(path, data)
    return rows

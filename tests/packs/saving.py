"""Tables and packs, saved in the ways that people save them."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import yaml


def separated(rows, separator=",", newline="\r\n", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=newline, **options).writerows(rows)
    return text.getvalue()


def xlsx(*sheets, change=None):
    """Each sheet is a title and its rows."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets:
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append([int(cell) if isinstance(cell, str) and cell in ("1", "2", "3") else cell for cell in row])
    if change:
        change(workbook)
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods_cell(text, attributes=""):
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
    filled = f'<table:table-cell office:value-type="string" {attributes}>{lines}</table:table-cell>'
    return filled if text else f"<table:table-cell {attributes}/>"


def ods_row(cells, attributes=""):
    return f"<table:table-row {attributes}>{cells}</table:table-row>"


def ods(rows, more=""):
    """As LibreOffice saves one: padded with empty cells to the sheet's far corner."""
    padding = ods_cell("", 'table:number-columns-repeated="16000"')
    body = "".join(ods_row("".join(map(ods_cell, row)) + padding) for row in rows)
    body += more + ods_row(padding, 'table:number-rows-repeated="1048000"')
    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cards">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = '<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": manifest})


def document(rows, kind):
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    return json.dumps(records, ensure_ascii=False) if kind == "json" else yaml.safe_dump(records, allow_unicode=True)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def picture(size=(600, 600), colour="red", kind="PNG", **options):
    from PIL import Image

    Image.new("RGB", size, colour).save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()

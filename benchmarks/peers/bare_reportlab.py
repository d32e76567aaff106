"""The least that prints the deck: Helvetica, not embedded, and no fitting."""

import csv
import sys

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas("bare.pdf", pagesize=A4)
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    for index, row in enumerate(csv.DictReader(file)):
        if index and not index % 9:
            canvas.showPage()
        x, y = (10.5 + index % 3 * 63) * mm, (16.5 + (2 - index // 3 % 3) * 88) * mm
        canvas.setFillColorRGB(0.9, 0.95, 1)
        canvas.rect(x, y, 63 * mm, 88 * mm, fill=1)
        canvas.roundRect(x + 3 * mm, y + 74 * mm, 57 * mm, 11 * mm, 2 * mm, fill=1)
        canvas.rect(x + 3 * mm, y + 3 * mm, 57 * mm, 42 * mm, fill=1)
        canvas.circle(x + 31.5 * mm, y + 60 * mm, 10 * mm, fill=1)
        canvas.setFillColorRGB(0, 0, 0)
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawCentredString(x + 31.5 * mm, y + 78 * mm, row["title"])
        canvas.setFont("Helvetica", 10)
        for number, line in enumerate(simpleSplit(row["body"], "Helvetica", 10, 53 * mm)):
            canvas.drawString(x + 5 * mm, y + 39 * mm - 12 * number, line)
canvas.save()

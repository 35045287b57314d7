"""Small pictures whose every quarter has a colour of its own, and a sheet that names them."""

import csv
import io
import zipfile

from PIL import Image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
HEADER = ["name", "type", "faith", "copies", "text"]


def quarters(size=(240, 160), colours=(RED, GREEN, BLUE, WHITE)):
    image = Image.new("RGB", (2, 2))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image=None, form="PNG", **settings):
    file = io.BytesIO()
    (image or quarters()).save(file, form, **settings)
    return file.getvalue()


def colour_at(image, across, down):
    """Rounded to a pure colour, at these shares of the image's size."""
    pixel = image.convert("RGB").getpixel((int(image.width * across), int(image.height * down)))
    return tuple(0 if part < 40 else 255 if part > 215 else part for part in pixel)


def sheet(headings, *cells, more=()):
    """Each of `cells` is one Entity's cells under the extra headings."""
    text = io.StringIO()
    rows = [[f"God {n}", "Entity", 3, 10, "On Play: draw 1 card.", *extra] for n, extra in enumerate(cells)]
    csv.writer(text).writerows([[*HEADER, *headings], *rows, *more])
    return text.getvalue().encode()


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, raw in files.items():
            archive.writestr(name, raw)
    return file.getvalue()

"""Users' pictures. Each is decoded and encoded anew, so that nothing but its pixels is ever kept or shown."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Final

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from mythtable.core.errors import BadDeck
from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr

LARGEST_PICTURE: Final = 32 * MEGABYTE
MOST_MEGAPIXELS: Final = 64
LONGEST_SIDE: Final = 1600  # pixels; a whole card at 300 dpi needs 1,110
_PREVIEW_SIDE: Final = 900
_FORMATS: Final = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")  # Pillow knows more, and runs other programs for some
_MOST_SCANS: Final = 500  # of a JPEG. Each costs a pass over the picture, and an ordinary file has about ten.
_WIDE_MODES: Final = ("I", "I;16", "I;16B")


def picture_id(picture: bytes) -> str:
    """It follows from the pixels alone, and so tells nothing of the deck or the card."""
    return hashlib.sha256(picture).hexdigest()[:32]


def is_jpeg(picture: bytes) -> bool:
    return picture.startswith(b"\xff\xd8")


def prepared(raw: bytes) -> bytes:
    """The picture upright, in sRGB and without metadata: a JPEG, or a WebP if it is partly transparent."""
    if len(raw) > LARGEST_PICTURE:
        raise BadDeck(tr("The picture is over {size} MB.", size=LARGEST_PICTURE // MEGABYTE))
    with _refusing(), Image.open(BytesIO(raw), formats=_FORMATS) as opened:
        if opened.width * opened.height > MOST_MEGAPIXELS * 1e6:
            raise Image.DecompressionBombError
        if is_jpeg(raw) and raw.count(b"\xff\xda") > _MOST_SCANS + len(raw) // 20_000:  # some are only data
            raise ValueError
        scale = LONGEST_SIDE / max(opened.size)
        opened.draft(None, (max(1, int(opened.width * scale)), max(1, int(opened.height * scale))))
        opened.load()
        with suppress(Exception):  # damaged metadata is no reason to refuse a picture
            ImageOps.exif_transpose(opened, in_place=True)
        image = _in_srgb(opened)
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    return encoded(image, "JPEG" if image.mode == "RGB" else "WEBP", quality=88)


def preview(picture: bytes) -> bytes:
    """A prepared picture as a small WebP, for screens."""
    with Image.open(BytesIO(picture)) as image:
        image.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE), Image.Resampling.LANCZOS)
        return encoded(image, "WEBP", quality=78, method=2)


def encoded(image: Image.Image, form: str, **settings: object) -> bytes:
    file, image.info = BytesIO(), {}  # or Pillow would write some of it again
    image.save(file, form, **settings)
    return file.getvalue()


def _in_srgb(image: Image.Image) -> Image.Image:
    """And no larger than it needs to be."""
    profile = image.info.get("icc_profile")
    if image.mode in _WIDE_MODES:
        image = image.point(lambda value: value / 257).convert("L")  # converting alone would clip it
    plain = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode not in (plain, "CMYK"):
        image = image.convert(plain)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    if profile:
        with suppress(ImageCms.PyCMSError):  # it is damaged, or is for another mode
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=plain)
                or image
            )
    return image.convert(plain)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UnidentifiedImageError:
        raise BadDeck(tr("It is not a JPEG, PNG, WebP, GIF or AVIF picture. Save it as one of those.")) from None
    except (Image.DecompressionBombError, MemoryError):
        raise BadDeck(tr("The picture has over {most} megapixels. Scale it down.", most=MOST_MEGAPIXELS)) from None
    except Exception:  # a damaged file makes a decoder raise almost anything
        raise BadDeck(tr("The picture is damaged or cut short.")) from None

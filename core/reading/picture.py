"""Photographs and scanned images."""

import warnings
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps

from core.reading import ocr
from core.reading.document import Document
from core.refusal import Reason, Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP")
MAX_PIXELS = 80_000_000
PAGE_PIXELS = 2400


def read(data: bytes) -> Document:
    try:
        # Pillow warns of odd metadata, and of sizes that `_page` deals with.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as image:
            # The frames of other formats are animation or previews, not pages.
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            return ocr.read(lambda number: _page(image, number), count)
    except Image.DecompressionBombError as error:
        raise Refusal(Reason.UNPACKS_TOO_LARGE) from error


def _page(image: Image.Image, number: int) -> Image.Image:
    """One frame: upright, grey, and of a size at which Tesseract reads a page well."""
    image.seek(number)
    image.draft("L", (PAGE_PIXELS, PAGE_PIXELS))  # A large JPEG is decoded straight to a smaller size.
    if image.width * image.height > MAX_PIXELS:
        raise Refusal(Reason.UNPACKS_TOO_LARGE)
    page = ImageOps.exif_transpose(image)
    if page.has_transparency_data:
        page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
    # By area, so that a long screenshot keeps legible letters.
    scale = min(2, PAGE_PIXELS / (1.4 * page.width * page.height) ** 0.5, 4 * PAGE_PIXELS / max(page.size))
    return page.convert("L").resize((ceil(page.width * scale), ceil(page.height * scale)))

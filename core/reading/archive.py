"""Zip files: the packages of DOCX, ODT and EPUB, and a single book zipped for sending."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, is_zipfile

from core.limits import MAX_UNPACKED_BYTES
from core.refusal import Reason, Refusal

ENCRYPTED_FLAG = 0x1


def unwrap(data: bytes) -> bytes:
    """Return the file inside a zip of one file, and any other zip as it is."""
    with _open(data) as archive:
        files = [file for file in archive.infolist() if not file.is_dir() and "__MACOSX/" not in file.filename]
        if len(files) != 1:
            return data
        # Only these methods stop unpacking at the size asked for, whatever the header claims.
        if files[0].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal(Reason.UNSUPPORTED)
        with archive.open(files[0]) as file:
            content = file.read(files[0].file_size)
    if content.startswith(b"PK") and is_zipfile(BytesIO(content)):
        _open(content).close()  # A zipped DOCX is held to the same limits.
    return content


def _open(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    if any(file.flag_bits & ENCRYPTED_FLAG for file in archive.infolist()):
        raise Refusal(Reason.ENCRYPTED)
    if sum(file.file_size for file in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refusal(Reason.UNPACKS_TOO_LARGE)
    return archive

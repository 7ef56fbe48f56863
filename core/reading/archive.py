"""Zip files: the packages of DOCX, ODT and EPUB, and a single book zipped for sending."""

import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo, is_zipfile

from core.limits import MAX_UNPACKED_BYTES
from core.refusal import Reason, Refusal

ENCRYPTED_FLAG = 0x1
CHAPTER = rb"""\.(?:x?html?|xml)["']"""


def unwrap(data: bytes) -> bytes:
    """Return the file inside a zip of one file, and any other zip as it is."""
    with _open(data) as archive:
        files = [file for file in archive.infolist() if not file.is_dir() and "__MACOSX/" not in file.filename]
        if len(files) != 1:
            return data
        content = _unpack(archive, files[0])
    if content.startswith(b"PK") and is_zipfile(BytesIO(content)):
        _open(content).close()  # A zipped DOCX is held to the same limits.
    return content


def _open(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    if sum(file.file_size for file in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refusal(Reason.UNPACKS_TOO_LARGE)
    if any(_is_locked(archive, file) for file in archive.infolist()):
        raise Refusal(Reason.ENCRYPTED)
    return archive


def _is_locked(archive: ZipFile, file: ZipInfo) -> bool:
    """Whether the file has a password, or lists an EPUB's chapters as encrypted. Free books list only fonts there."""
    if file.flag_bits & ENCRYPTED_FLAG:
        return True
    return file.filename == "META-INF/encryption.xml" and bool(re.search(CHAPTER, _unpack(archive, file)))


def _unpack(archive: ZipFile, file: ZipInfo) -> bytes:
    # Only these methods stop at the size asked for, however much more the header hides.
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal(Reason.UNSUPPORTED)
    with archive.open(file) as stream:
        return stream.read(file.file_size)

"""One archive of all that cannot be made again."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from bot.state.home import Home
from core.errors import UserError
from core.files import replacing


def back_up(home: Home, archive: Path) -> None:
    if not home.database.exists():
        raise UserError(f"there is no database in {home.root}; is SINF_HOME right?")
    with tempfile.TemporaryDirectory(dir=home.root) as scratch:
        copy = Path(scratch) / home.database.name
        with closing(sqlite3.connect(home.database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            # Users' text expires and a backup does not, so none goes into it.
            target.executescript("PRAGMA journal_mode = DELETE; DELETE FROM details; DELETE FROM inbox; VACUUM;")
        with replacing(archive) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
            zipped.write(copy, copy.name)
            # Names that start with a dot are files still being written.
            for path in filter(Path.is_file, [*home.books.rglob("[!.]*"), *home.models.rglob("[!.]*")]):
                zipped.write(path, path.relative_to(home.root))


def restore(home: Home, archive: Path) -> None:
    with home.claimed(), tempfile.TemporaryDirectory(dir=home.root) as scratch:
        if any(path.exists() for path in (home.database, home.books, home.models)):
            raise UserError(f"{home.root} already holds a bot's state; move it away or set SINF_HOME to a new folder")
        unpacked = Home(Path(scratch))
        try:
            with zipfile.ZipFile(archive) as zipped:
                zipped.getinfo(home.database.name)
                zipped.extractall(unpacked.root)
        except (zipfile.BadZipFile, KeyError, zlib.error):
            raise UserError(f"{archive} is damaged, or is not a backup made by `sinf backup`") from None
        for path in (unpacked.books, unpacked.models, unpacked.database):
            if path.exists():
                shutil.move(path, home.root)

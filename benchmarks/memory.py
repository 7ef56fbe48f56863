"""The heaviest permitted input, and how long a book waits beside scans: python -m benchmarks.memory BOOKS"""

import io
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
from PIL import Image
from pypdfium2 import PdfDocument

from benchmarks.running import running_bot
from core.limits import MAX_WORDS, MEGABYTE, ORDINARY_CHARACTERS
from tests.core.reading import makers
from tests.support.api_server import ApiServer
from tests.support.harness import ADMIN, BotProcess, User


def memory(bot: BotProcess) -> tuple[float, float]:
    """In MB, of all its processes: with a page that several share counted once, and counted for each."""
    main, once, each = psutil.Process(bot.process.pid), 0, 0
    for process in [main, *main.children(recursive=True)]:
        with suppress(psutil.Error):
            found = process.memory_full_info()
            once, each = once + found.pss, each + found.rss
    return once / MEGABYTE, each / MEGABYTE


def measure(label: str, bot: BotProcess, load: Callable[[], list[User]]) -> None:
    started, samples, users = time.monotonic(), [memory(bot)], load()
    while not all(user.unread for user in users):
        samples.append(memory(bot))
        time.sleep(0.05)
    (once, each), seconds = np.max(samples, axis=0), time.monotonic() - started
    marks = "".join(user.reply().text[0] for user in users)  # an answer starts with an emoji, a refusal with a letter
    print(f"{label:52} {once:4.0f} MB ({each:4.0f} summed) {seconds:4.0f} s  {marks}", flush=True)


def encoded(picture: Image.Image, kind: str, **options: int) -> bytes:
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def main(books: Path, api: ApiServer, bot: BotProcess) -> None:
    def sending(*files: bytes) -> list[User]:
        users = [User(api) for _ in files]
        for user, file in zip(users, files, strict=True):
            user.send_file(file)
        return users

    def with_retraining() -> list[User]:
        admin = User(api, ADMIN)
        admin.ask("/retrain")
        return [*sending(huge[2:], huge[3:]), admin]

    def beside_books(heavy: Callable[[], list[User]]) -> list[User]:
        """The worker for books stays busy with the largest that it takes."""
        users = heavy()
        return users + sending(*(pdf + b"\n%% %f" % time.time() for pdf in pdfs * 4), *thick)

    def albums() -> list[User]:
        users = [User(api) for _ in range(4)]
        for user in users:
            for _ in range(10):
                user.send_file(photo, "sahifa.jpg", media_group_id=str(user.id))
        return users

    def wait_for(book: bytes) -> float:
        started, [user] = time.monotonic(), sending(book)
        return user.reply(600).at - started

    novel = (books / "literature" / "adult_shaytanat-1.txt").read_bytes()
    latin = [text for path in sorted(books.glob("li*/**/*.txt")) if (text := path.read_bytes()).count(b"a") > 9999]
    huge = b"\n".join(latin * 2)[: 20 * MEGABYTE - 9].decode(errors="ignore").encode()
    longest = " ".join(re.sub("[\x00-\x1f]", " ", huge.decode() * 2).split(" ")[:MAX_WORDS]).replace(". ", ".\n")
    packed = [make(longest) for make in (makers.docx, makers.epub, lambda text: makers.zipped({"kitob.txt": text}))]
    thick = [make(longest[: ORDINARY_CHARACTERS - 99]) for make in (makers.docx, makers.odt, makers.epub, str.encode)]
    pdfs = [path.read_bytes() for path in sorted(books.glob("files/*.pdf")) if path.stem.startswith(("cyr", "latin"))]
    page = PdfDocument(books / "files" / "cyrillic_yulduzli-tunlar.pdf")[20].render(7).to_pil().resize((4200, 5600))
    grain = np.random.default_rng(0).integers(0, 14, (5600, 4200, 3), dtype=np.uint8)
    photo = encoded(Image.fromarray(np.maximum(np.asarray(page), grain) - grain), "JPEG", quality=97)
    scan = (books / "files" / "scan_istiqlol-jallodlari.pdf").read_bytes()

    alone = wait_for(novel)
    measure(f"a text of {len(huge) / MEGABYTE:.0f} MB", bot, lambda: sending(huge))
    measure("3 million words as DOCX, EPUB and ZIP, and books", bot, lambda: beside_books(lambda: sending(*packed)))
    measure("two 20 MB texts, /retrain and books", bot, lambda: beside_books(with_retraining))
    png = encoded(page.convert("1").convert("RGB").resize((7700, 10260)), "PNG")
    measure("a PNG of 79 megapixels", bot, lambda: sending(png))
    measure(f"four albums of ten {len(photo) / MEGABYTE:.0f} MB photos", bot, albums)
    sending(*(scan + b"\n%% copy %d" % number for number in range(6)))
    time.sleep(5)
    print(f"a novel waits {alone:.1f} s alone, {wait_for(novel + b'  '):.1f} s beside six scans")


if __name__ == "__main__":
    with running_bot() as running:
        main(Path(sys.argv[1]), *running)

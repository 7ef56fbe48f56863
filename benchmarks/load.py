"""The real bot under load, on loopback: python -m benchmarks.load BOOKS [SECONDS]"""

import random
import sys
import threading
import time
from itertools import count, cycle
from pathlib import Path
from statistics import quantiles

from benchmarks.memory import memory
from benchmarks.running import running_bot
from tests.support.api_server import ApiServer
from tests.support.harness import BotProcess, User

RATE = 30
MESSAGE_WORDS = 200  # a longer message might be the first part of a paste, and waits for the next
PDF_SENDERS = 3
FLAT_OVER = 10_000


class Load:
    def __init__(self, api: ApiServer, bot: BotProcess, books: Path) -> None:
        self.api, self.bot = api, bot
        self.words = (books / "literature" / "adult_shaytanat-1.txt").read_text("utf-8").split()
        self.pdfs = [path.read_bytes() for path in sorted((books / "files").glob("cyrillic_*.pdf"))]
        self.chance = random.Random(0)
        self.copies = count()
        self.pdfs_graded = 0
        self.peak = 0.0

    def memory(self) -> float:
        now = memory(self.bot)[0]
        self.peak = max(self.peak, now)
        return now

    def texts(self, number: int, rate: float) -> float:
        """Sends them at a steady rate, and returns the 95th percentile of the wait in seconds."""
        sent, started = [], time.monotonic()
        for index in range(number):
            time.sleep(max(started + index / rate - time.monotonic(), 0))
            first, user = self.chance.randrange(len(self.words) - MESSAGE_WORDS), User(self.api)
            sent.append((user, time.monotonic()))
            user.send(" ".join(self.words[first : first + MESSAGE_WORDS]))
            if index % 30 == 0:
                self.memory()
        return quantiles([user.reply(120).at - at for user, at in sent], n=20)[-1]

    def send_pdfs(self, until: threading.Event) -> None:
        user = User(self.api)
        for pdf in cycle(self.pdfs):
            if until.is_set():
                return
            # The comment makes each copy a new file, which the cache cannot answer.
            file = user.send_file(pdf + b"\n%% copy %d\n" % next(self.copies), "roman.pdf")["document"]["file_id"]
            verdict = user.reply(120)
            self.pdfs_graded += bool(verdict.buttons)
            del self.api.files[file]


def main(books: Path, api: ApiServer, bot: BotProcess, seconds: int) -> None:
    load = Load(api, bot, books)
    load.texts(RATE, RATE)
    alone = load.texts(RATE * seconds, RATE)
    done = threading.Event()
    senders = [threading.Thread(target=load.send_pdfs, args=(done,)) for _ in range(PDF_SENDERS)]
    for sender in senders:
        sender.start()
    beside_pdfs = load.texts(RATE * seconds, RATE)
    done.set()
    for sender in senders:
        sender.join()
    print(f"95th percentile: {alone * 1000:.0f} ms alone, {beside_pdfs * 1000:.0f} ms beside {load.pdfs_graded} PDFs")
    print(f"ratio {beside_pdfs / alone:.1f}; all {2 * RATE * seconds} texts answered; peak memory {load.peak:.0f} MB")
    for step in range(1, 6):
        load.texts(FLAT_OVER // 5, 4 * RATE)
        print(f"after {step * FLAT_OVER // 5} more requests: {load.memory():.0f} MB")


if __name__ == "__main__":
    with running_bot() as running:
        main(Path(sys.argv[1]), *running, int(sys.argv[2]) if len(sys.argv) > 2 else 60)

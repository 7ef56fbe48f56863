import logging
import sys

from bot.logs import _Redacting
from tests.support.api_server import TOKEN


def test_a_traceback_does_not_show_the_token():
    try:
        raise ValueError(f"bot{TOKEN}/getMe and bot{TOKEN.replace(':', '%3A')}/file")
    except ValueError:
        record = logging.makeLogRecord({"msg": "failed %s", "args": (TOKEN,), "exc_info": sys.exc_info()})
    line = _Redacting(TOKEN).format(record)
    assert line.count("<token>") == 3 and "Secret" not in line

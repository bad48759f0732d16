"""rasa-sdk's own server, which also notes each call and how long its action ran in the file $CALL_LOG."""

import json
import os
import time
from pathlib import Path

from rasa_sdk.__main__ import main
from rasa_sdk.executor import ActionExecutor

run = ActionExecutor.run
clock = getattr(time, os.environ["CALL_CLOCK"])


async def timed_run(executor, call):
    started = clock()
    result = await run(executor, call)
    seconds = clock() - started
    print(json.dumps({"action": call["next_action"], "seconds": seconds}), file=log)
    return result


if __name__ == "__main__":
    ActionExecutor.run = timed_run
    with Path(os.environ["CALL_LOG"]).open("a", buffering=1) as log:
        main()

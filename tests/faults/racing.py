import threading
from concurrent.futures import ThreadPoolExecutor


def race(*calls):
    """Makes the calls at the same instant, and returns their results in order."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def statuses(responses):
    return sorted(response.status_code for response in responses)

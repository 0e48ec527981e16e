import time
from http.client import HTTPConnection
from statistics import median


def milliseconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def round_trips(requests, repeats):
    """Return each request's median milliseconds. They take turns, so that noise falls on all alike."""
    times = {name: [] for name in requests}
    for _ in range(repeats):
        for name, send in requests.items():
            began = time.perf_counter()
            send()
            times[name].append((time.perf_counter() - began) * 1000)
    return {name: median(spent) for name, spent in times.items()}


def getter(site, path):
    connection = HTTPConnection("127.0.0.1", site.port)

    def send():
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        response.read()
        assert response.status == 200

    return send

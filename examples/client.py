"""Plays a match of Vändåtta against two bots: python examples/client.py [URL]"""

import sys
import time

import httpx2

client = httpx2.Client(
    base_url=sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000", timeout=30
)


def call(method, path, **request):
    """Ride out a restart or an outage. A move is safe to repeat, since it names its version."""
    for _ in range(30):
        try:
            reply = client.request(method, path, **request)
            if reply.status_code not in (429, 503):
                return reply.raise_for_status().json()
        except httpx2.TransportError:
            pass
        time.sleep(1)
    sys.exit("The server does not answer.")


made = call("POST", "/v1/tables", json={"game": "vandatta", "seats": ["human", "smart", "smart"]})
client.headers["Authorization"] = f"Bearer {made['seats'][0]['token']}"
table, seen = f"/v1/tables/{made['id']}", 0

view = call("GET", f"{table}?wait=true")["view"]
while not view["is_over"]:
    if view["legal_moves"]:
        move = {"move": view["legal_moves"][0], "version": view["version"]}
        view = call("POST", f"{table}/moves?wait=true", json=move)["view"]
    else:  # The wait ran out before our turn came.
        view = call("GET", f"{table}?wait=true")["view"]
    while events := call("GET", f"{table}/events?after={seen}")["events"]:
        print(*(event["text"] for event in events if event["text"]), sep="\n")
        seen = events[-1]["number"]
print("Scores:", view["scores"])

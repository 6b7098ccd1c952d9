"""The image's health check: succeeds if the container's `sayso worker` or `sayso serve` is ready.

Workers that share the host's network each pick a free port, so the port is read from the process.
"""

import sys
from contextlib import suppress
from http.client import HTTPConnection, HTTPException

import psutil

first = psutil.Process(int(sys.argv[1]) if sys.argv[1:] else 1)
for process in first, *first.children():
    for socket in sorted(process.net_connections("tcp"), key=lambda socket: socket.fd):
        if socket.status == psutil.CONN_LISTEN:
            host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(socket.laddr.ip, socket.laddr.ip)
            with suppress(OSError, HTTPException):
                connection = HTTPConnection(host, socket.laddr.port, timeout=2)
                connection.request("GET", "/readyz")
                if connection.getresponse().status == 200:
                    sys.exit(0)
sys.exit("not ready")

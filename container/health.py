"""The image's health check: fails unless the server in this container answers."""

import os
import sys
from http.client import HTTPConnection

server = HTTPConnection("127.0.0.1", int(os.environ.get("PORT") or 8000), timeout=20)
server.request("HEAD", "/healthz")
sys.exit(server.getresponse().status != 200)

#!/usr/bin/env python3
"""`battle serve` over real sockets, on loopback. Usage: serve_test.py PROGRAM"""
import http.client
import json
import socket
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from served import Served

PROGRAM = sys.argv.pop(1)


class Serve(unittest.TestCase):
    def setUp(self) -> None:
        self.served = Served(PROGRAM, "zama")
        self.addCleanup(self.served.close)
        self.rome = self.served.links["rome"]

    def call(self, link: str, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        place = urlsplit(link)
        self.assertEqual(place.hostname, "127.0.0.1")
        connection = http.client.HTTPConnection(place.netloc, timeout=30)
        self.addCleanup(connection.close)
        connection.request("GET" if body is None else "POST", path, body,
                           {"Authorization": f"Bearer {place.fragment}", **headers})
        reply = connection.getresponse()
        self.headers = reply.headers
        result = reply.status, reply.read()
        connection.close()
        return result

    def look(self, link: str, query: str = "") -> Any:
        status, body = self.call(link, "/view?" + query)
        self.assertEqual(status, 200)
        return json.loads(body)

    def loss(self) -> str:
        return "/tap?id=1&card=r2&token=" + str(self.look(self.rome, "card=r2")["view"]["card"]["losses"][0]["token"])

    def connect(self) -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", urlsplit(self.rome).port or 0), timeout=30)
        self.addCleanup(connection.close)
        return connection

    def test_an_acknowledged_tap_and_the_links_outlast_a_crash(self) -> None:
        links, tap, full = self.served.links, self.loss(), self.served.strength("r2")
        self.assertEqual(sorted(links), ["carthage", "rome", "spectator", "umpire"])
        self.assertEqual(self.call(self.rome, tap, b"{}")[0], 200)
        self.served.kill()
        self.served.start()
        self.assertEqual(self.served.links, links)
        self.assertEqual(self.call(self.rome, tap, b"{}")[0], 409)
        self.assertEqual(self.served.strength("r2"), full - 1)

    def test_a_change_is_pushed_to_a_phone_that_waits(self) -> None:
        spectator = self.served.links["spectator"]
        tag = self.look(spectator)["tag"]
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(self.look, spectator, f"have={tag}")
            self.call(self.rome, self.loss(), b"{}")
            self.assertIn("Entered by Rome", waiting.result()["view"]["log"][-1]["text"])

    def test_a_copy_has_no_links_and_a_revoked_one_opens_nothing(self) -> None:
        links = self.served.links
        self.served.kill()
        self.served.start("--revoke", "rome")
        self.assertEqual(self.call(self.rome, "/view"), (401, b""))
        self.assertEqual(self.look(self.served.links["rome"])["view"]["name"], "Rome")
        self.assertEqual(self.served.links["carthage"], links["carthage"])
        self.served.kill()
        copy = self.served.file + ".copy.adjutant"
        self.served.run("battle", "copy", self.served.file, copy)
        secret = urlsplit(links["carthage"]).fragment
        self.assertNotIn(secret.encode(), Path(self.served.file).read_bytes() + Path(copy).read_bytes())
        self.served.file = copy
        self.served.start("--listen", urlsplit(self.rome).netloc)
        self.assertEqual(self.call(links["carthage"], "/view")[0], 401)

    def test_it_gives_only_its_page_without_a_link(self) -> None:
        bare = self.rome.split("#")[0]
        for link in (bare, bare + "#" + "A" * 27, self.rome[:-1]):
            self.assertEqual(self.call(link, "/view"), (401, b""))
            self.assertEqual(self.call(link, self.loss(), b"{}"), (401, b""))
        for path in ("/game.adjutant", "/../game.adjutant", "/wire.d.ts", "/icons/adjutant.png", "//"):
            self.assertEqual(self.call(self.rome, path), (404, b""))
        status, page = self.call(bare, "/")
        self.assertEqual(status, 200)
        self.assertNotIn(b"Zama", page + self.call(bare, "/words")[1])
        self.assertIn("default-src 'none'; script-src 'self';", self.headers["Content-Security-Policy"])

    def test_another_host_or_origin_is_refused(self) -> None:
        place = urlsplit(self.rome)
        for host in (f"club.example:{place.port}", "127.0.0.1", ""):
            self.assertEqual(self.call(self.rome, "/view", Host=host), (403, b""))
        for origin in ("http://club.example", "null", f"https://{place.netloc}"):
            self.assertEqual(self.call(self.rome, self.loss(), b"{}", Origin=origin), (403, b""))
        self.assertEqual(self.call(self.rome, self.loss(), b"{}", Origin=f"http://{place.netloc}")[0], 200)

    def test_too_much_is_refused_before_it_is_sent(self) -> None:
        for path, length in (("/tap", 49 << 10), ("/photograph", 5 << 20)):
            self.assertEqual(self.call(self.rome, path, b"", **{"Content-Length": str(length)})[0], 413)
        self.assertEqual(self.call(self.rome, "/tap", b"", **{"Transfer-Encoding": "chunked"})[0], 411)

    def test_slow_and_broken_clients_hold_nobody_up(self) -> None:
        place = urlsplit(self.rome)
        head = f"POST /tap HTTP/1.1\r\nHost: {place.netloc}\r\nAuthorization: Bearer {place.fragment}\r\n".encode()
        for sent in (b"", b"GET /vi", b"\x00\xff\r\n\r\n", head, head + b"Content-Length: 99\r\n\r\n{"):
            self.connect().sendall(sent)
        self.assertEqual(self.call(self.rome, self.loss(), b"{}")[0], 200)

    def test_one_address_has_only_so_many_connections(self) -> None:
        held = [self.connect() for _ in range(33)]
        self.assertEqual(held[-1].recv(1), b"")
        held[0].sendall(f"GET / HTTP/1.1\r\nHost: {urlsplit(self.rome).netloc}\r\n\r\n".encode())
        self.assertEqual(held[0].recv(12), b"HTTP/1.1 200")

    def test_a_place_that_cannot_be_had_is_named(self) -> None:
        other = self.served.file + ".other.adjutant"
        self.served.run("battle", "new", other, "--example", "zama")
        taken = urlsplit(self.rome).netloc
        for place, status in ((taken, 1), ("127.0.0.1", 2), ("127.0.0.1:70000", 2), ("127.1:80", 2)):
            with self.assertRaises(subprocess.CalledProcessError) as failure:
                self.served.run("battle", "serve", other, "--listen", place)
            self.assertEqual(failure.exception.returncode, status)
            self.assertIn(place, failure.exception.stderr)


if __name__ == "__main__":
    unittest.main()

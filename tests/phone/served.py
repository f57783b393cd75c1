"""A battle that `adjutant-cli battle serve` has on loopback, in a folder of its own."""
import json
import os
import subprocess
import tempfile
from pathlib import Path


class Served:
    def __init__(self, program: str, example: str, *lines: dict[str, object]) -> None:
        """The lines are played first."""
        self.program = program
        self.folder = tempfile.TemporaryDirectory()
        self.file = str(Path(self.folder.name, "game.adjutant"))
        self.environment = dict(os.environ, XDG_DATA_HOME=self.folder.name, LC_ALL="C.UTF-8", LANGUAGE="en")
        self.process: subprocess.Popen[str] | None = None
        self.links: dict[str, str] = {}
        self.run("battle", "new", self.file, "--example", example)
        for reply in self.run("battle", "play", self.file, text="\n".join(map(json.dumps, lines))).splitlines():
            assert json.loads(reply)["status"] == "done", reply
        self.start("--listen", "127.0.0.1:0")

    def run(self, *arguments: str, text: str = "") -> str:
        return subprocess.run([self.program, *arguments], input=text, capture_output=True, text=True, check=True,
                              env=self.environment, timeout=60).stdout

    def start(self, *arguments: str) -> None:
        self.process = subprocess.Popen([self.program, "battle", "serve", self.file, "--json", *arguments],
                                        stdout=subprocess.PIPE, text=True, env=self.environment)
        assert self.process.stdout
        with self.process.stdout as output:
            self.links = {each["seat"]: each["url"] for each in json.loads(output.readline())["seats"]}

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def close(self) -> None:
        self.kill()
        self.folder.cleanup()

    def strength(self, unit: str) -> int:
        """As the file has it."""
        units = json.loads(self.run("battle", "show", self.file, "--json"))["units"]
        return next(int(each["strength"]) for each in units if each["id"] == unit)

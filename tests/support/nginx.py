"""The documented nginx configuration, run on loopback with only its ports and files changed."""

import getpass
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

from support.programs import free_port, require
from support.rooms.classes import eventually
from support.server import Client

HOSTING = Path(__file__).resolve().parents[2] / "docs" / "hosting"
SUB_PATH = "/games/crowflies"

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def program():
    found = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(found and shutil.which("openssl"), "nginx or openssl")
    return found


class Nginx(Client):
    def __init__(self, folder, first, second):
        self.port, self.plain_port = free_port(), free_port()
        self.certificate = str(folder / "certificate.pem")
        self._folder = folder
        self._changes = {
            "user www-data;": f"user {getpass.getuser()};",
            "/run/": f"{folder}/",
            "/var/log/nginx/": f"{folder}/",
            "/etc/ssl/crowflies/": f"{folder}/",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            ":8001 ": f":{first.port} ",
            ":8002 ": f":{second.port} ",
            "http {": "http {" + "".join(f"{it}_temp_path {folder}/{it};" for it in _TEMPORARY),
        }

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self):
        text = (HOSTING / "nginx.conf").read_text()
        for old, new in self._changes.items():
            assert old in text
            text = text.replace(old, new)
        (self._folder / "nginx.conf").write_text(text)
        self._make_certificate()
        command = [program(), "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"]
        self._process = subprocess.Popen([*command, "-g", "daemon off;"])
        eventually(self._is_listening)
        return self

    def __exit__(self, *error):
        self._process.terminate()
        self._process.wait()

    def _make_certificate(self):
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=t"
        command += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
        subprocess.run(command.split(), cwd=self._folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.certificate)

    def _is_listening(self):
        assert self._process.poll() is None, "nginx refused its configuration"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

"""docker-compose.yml as Compose reads it. The files in deploy/ are run by the tests marked `livekit`."""

import json
import os
import re
import shutil
import subprocess

import pytest
from stack import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")


def config(*options, **environment):
    command = ["docker-compose", "--env-file", os.devnull, *options, "config", "--format", "json"]
    environment = {"PATH": os.environ["PATH"], **environment}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def services(*options, **environment):
    return json.loads(config(*options, LIVEKIT_API_SECRET="chosen", **environment).stdout)["services"]


def test_nothing_starts_without_a_secret():
    refused = config()
    assert refused.returncode and "openssl rand" in refused.stderr


def test_sip_and_ollama_are_profiles():
    assert set(services()) == {"agent", "livekit", "redis"}
    assert set(services("--profile", "sip")) - set(services()) == {"sip"}
    assert set(services("--profile", "ollama")) - set(services()) == {"ollama"}


def test_images_are_pinned_mounts_exist_and_all_share_one_key():
    everything = services("--profile", "*")
    for service in everything.values():
        assert "build" in service or re.search(r":v?\d+\.\d+\.\d+", service["image"])
        assert all((ROOT / mount["source"]).exists() for mount in service["volumes"] if mount["type"] == "bind")
    assert everything["livekit"]["environment"]["LIVEKIT_KEYS"] == "sayso: chosen"
    assert {everything[name]["environment"]["LIVEKIT_API_SECRET"] for name in ("agent", "sip")} == {"chosen"}


def test_workers_can_be_scaled_since_none_claims_a_port_or_a_name():
    agent = services(SAYSO_ARGS="shop.py --max-calls 2")["agent"]
    assert agent["command"] == ["worker", "--port", "0", "shop.py", "--max-calls", "2"]
    assert not {"ports", "container_name"} & agent.keys()

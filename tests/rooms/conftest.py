"""Tests marked `livekit` run in a second pytest, in a network namespace with no way out.

WebRTC offers every address of the machine and LiveKit's SIP service binds its media to all of them; neither can be
told not to. The namespace also frees the ports in deploy/, so those files are tested as they are.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import pytest
from guest import Guest
from stack import Sayso, Stack

from sayso import models
from sayso.cli.demo import CALLER

REPORTS = os.environ.get("ISOLATED_REPORTS")  # set in the second pytest
ISOLATE = ["sh", Path(__file__).with_name("isolate.sh")]
configs = []


def pytest_configure(config):
    configs.append(config)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: bool(item.get_closest_marker("livekit")))
    wanted = [item for item in items if item.get_closest_marker("livekit")]
    if wanted and not REPORTS and (missing := _missing()):
        for item in wanted:
            item.add_marker(pytest.mark.skip(f"needs {missing}"))


def _missing():
    for program in "livekit-server", "redis-server", "unshare", "ip":
        if not shutil.which(program):
            return program
    return subprocess.run([*ISOLATE, "true"], capture_output=True).returncode and "permission to run unshare --net"


def pytest_runtest_protocol(item):
    if REPORTS or not item.get_closest_marker("livekit") or item.get_closest_marker("skip"):
        return None
    if not hasattr(item.session, "isolated"):
        item.session.isolated = _run_isolated(item.session)
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    reports, output = item.session.isolated
    lost = pytest.TestReport(item.nodeid, item.location, {}, "failed", output, "call")
    for report in [report for report in reports if report.nodeid == item.nodeid] or [lost]:
        item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
    return True


def _run_isolated(session):
    config, items = session.config, [item for item in session.items if item.get_closest_marker("livekit")]
    if any(item.get_closest_marker("models") for item in items):  # nothing can be downloaded in there
        for kind in "stt", "voice", "llm", "embedder":
            getattr(models, f"{kind}_path")(models.DEFAULTS[kind])
        models.voice_path(CALLER)
    with tempfile.NamedTemporaryFile("r") as file:
        command = [*ISOLATE, sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *(item.nodeid for item in items)]
        command += [f"--maxfail={config.option.maxfail or 0}"]
        environment = {**os.environ, "ISOLATED_REPORTS": file.name}
        done = subprocess.run(command, cwd=config.rootpath, env=environment, capture_output=True, text=True)
        reports = [config.hook.pytest_report_from_serializable(config=config, data=json.loads(line)) for line in file]
    for report in reports:
        if report.skipped:
            report.longrepr = tuple(report.longrepr)  # JSON made a list of it
    return reports, (done.stdout + done.stderr)[-4000:]


def pytest_runtest_logreport(report):
    if REPORTS:
        with Path(REPORTS).open("a") as file:
            print(
                json.dumps(configs[0].hook.pytest_report_to_serializable(config=configs[0], report=report)), file=file
            )


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("stack")) as stack:
        yield stack


@pytest.fixture
def start(stack):
    """Starts a `sayso` command, and stops it after the test."""
    with ExitStack() as running:
        yield lambda *arguments, **options: running.enter_context(Sayso(stack, *arguments, **options))


@pytest.fixture
async def join(stack, request):
    async with AsyncExitStack() as guests:

        async def join(room, identity="ann", agent_name="", **options):
            guest = Guest(lambda text: request.getfixturevalue("speak")(text))
            guests.push_async_callback(guest.leave)
            await guest.join(stack.account.url, stack.account.person_token(room, identity, agent_name), **options)
            return guest

        yield join

import json
import os
import shutil
import subprocess
import sys

import pytest

pytestmark = [pytest.mark.models, pytest.mark.skipif(not shutil.which("uv"), reason="needs uv on PATH")]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_outside_the_checkout_beside_a_users_own_files(source, tmp_path, pytestconfig):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    root = pytestconfig.rootpath
    if source == "wheel":
        run("uv", "build", "--out-dir", "dist", root)
        requirement = next(tmp_path.glob("dist/*.whl"))
    elif shutil.which("git") and (root / ".git").exists():
        requirement = f"git+{root.as_uri()}"
    else:
        pytest.skip("needs git on PATH, and a git checkout")
    run("uv", "venv", "--python", sys.executable, "env")
    run("uv", "pip", "install", "--python", "env", requirement)
    sayso = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "sayso"

    (tmp_path / "tools.py").write_text('def opening_hours():\n    """Tell when we open."""\n    return "At nine."\n')
    (tmp_path / "agent.py").write_text(
        "from sayso import Agent\nfrom sayso_tools import TOOLS\nimport tools\n"
        "agent = Agent('A shop.', [tools.opening_hours, TOOLS])\n"
    )
    assert "whisper-base" in run(sayso, "models", "list")
    assert run(sayso, "tools", "call", "agent.py", "--name", "opening_hours") == "At nine.\n"
    turn = json.loads(run(sayso, "ask", "agent.py", "--text", "Say hello to Bob.", "--json", "--out", "reply.wav"))
    assert turn["reply"] == "Hello, Bob!"

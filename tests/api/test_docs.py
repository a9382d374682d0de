"""The programs in docs/http.md run as they are written."""

import json
import re
import shutil
import subprocess
import sys

import pytest

import lappen
from tests.api.clients import ROOT
from tests.servers import PATIENCE

MANUAL = (ROOT / "docs" / "http.md").read_text("utf-8")
CLIENT = ROOT / "examples" / "client.py"


def block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def run(*command, **more):
    return subprocess.check_output(command, text=True, timeout=2 * PATIENCE, **more).splitlines()


def test_the_python_client_plays_a_match(shared_servers):
    assert block("python") == CLIENT.read_text("utf-8")
    told = run(sys.executable, CLIENT, shared_servers("sqlite", 0).url)
    assert any(line.startswith("You played") for line in told)
    assert max(json.loads(told[-1].removeprefix("Scores:"))) >= 100


@pytest.mark.skipif(not all(map(shutil.which, ["curl", "jq"])), reason="It needs curl and jq.")
def test_the_curl_script_plays_a_match(shared_servers, tmp_path):
    script = block("bash").replace("http://127.0.0.1:8000", shared_servers("sqlite", 0).url)
    result = json.loads(run("bash", "-euc", script, cwd=tmp_path)[-1])
    game = lappen.replay((tmp_path / "match.json").read_bytes())
    assert result == {"scores": game.scores, "winners": game.winners}


def test_every_problem_code_is_listed():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "api").rglob("*.py"))
    codes = set(re.findall(r'Problem\(\s*\d+,\s*"([a-z-]+)"', source))
    assert "stale-version" in codes
    assert {code for code in codes if f"`{code}`" not in MANUAL} == set()

"""Presses Tab in a real bash, which has been set up as the help says."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from frontend.app.cli import EXAMPLES

LINES = {
    "ana\t": "analyze",
    "analyze -c zh-tw\t--mark\tss\t": "analyze -c zh-tw --markup ssml",
    "analyze -c j\t-f pitch\t": "analyze -c ja -f pitchtier",
    "analyze -c mi\t-f sub\t": "analyze -c mine.yaml -f subtitles",
    "batch sent\t--lexicon na\t": "batch sentences.txt --lexicon names.csv",
    "train -c ja nuc\t": "train -c ja nucleus",
    "train nuc\t": "train nuc",
    "evaluate words-pku-te\t": "evaluate words-pku-test",
    "experiment stem\t": "experiment stem-ml",
    "batch --kind kal\t": "batch --kind kaldi",
    "speak -e kok\t": "speak -e kokoro",
    "analyze -c broken.yaml -f pitch\t": "analyze -c broken.yaml -f pitch",
}


def has_modern_bash():
    return shutil.which("bash") and subprocess.run(["bash", "-c", "type compopt"], capture_output=True).returncode == 0


@pytest.mark.skipif(not has_modern_bash(), reason="click's completion needs bash 4.4")
def test_tab_completes_names_and_files(write, tmp_path):
    program = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {shlex.quote(str(tmp_path))}/lib/tts-frontend "$@"\n'
    write("bin/tts-frontend", program).chmod(0o755)
    write("lib/tts-frontend", "from frontend.app.cli import main\nmain()\n")
    write("mine.yaml", "extends: zh\nformats:\n  subtitles: {use: text, limit: 42}\n")
    for name in ("broken.yaml", "sentences.txt", "names.csv"):
        write(name, "extends: [")
    # Ctrl-A goes to the line's start, so that the completed line is echoed and not run.
    keys = re.search("eval .*", EXAMPLES)[0] + "".join(f"\ntts-frontend {line}\x01echo " for line in LINES) + "\n"
    done = subprocess.run(
        ["bash", "--norc", "-i"],
        input=keys,
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "HISTFILE": "", "INPUTRC": os.devnull},
        capture_output=True,
        text=True,
        start_new_session=True,
    )
    assert done.stdout.splitlines() == [f"tts-frontend {line}" for line in LINES.values()]
    assert "Traceback" not in done.stderr


def test_the_help_imports_nothing_that_completion_needs():
    code = "import sys, frontend.app.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"click.shell_completion", "yaml", "frontend.core.config", "frontend.core.registry"} & set(loaded)

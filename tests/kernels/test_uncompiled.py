import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import frontend
from frontend.core.files import ROOT

TEXTS = [
    "张小凡先生花了3.5元，在银\n行门口买了2个包子。张小凡说：“一会儿见！”",
    "# 標題\n\n2024-03-15 19:35，-7℃，电话138 1234 5678，GPT-4o 😀 привет\0\ud800",
    "我也想买五把好雨伞，看一看对不对，睡了一个小觉" + "高高兴兴" * 70,
]
ENGLISH = ["She read Zorblatt's record to the FBI for $3.50.", "A moonpizza is sooo unpodcastable, xqzt naïveté!"]
FORMATS = ["json", None, "kokoro", "melotts"]
SCRIPT = """
import json, sys
sys.modules["cython"] = None
import frontend
from frontend.kernels.status import uncompiled_kernels
assert "frontend.kernels.tier" in uncompiled_kernels()
pipeline = frontend.load(sys.argv[1])
print(json.dumps([list(pipeline.convert_many(json.loads(sys.argv[2]), format)) for format in json.loads(sys.argv[3])]))
"""


@pytest.mark.parametrize(("preset", "texts"), [("zh", TEXTS), ("en", ENGLISH)])
def test_plain_python_kernels_give_the_same_results(preset, texts, tmp_path):
    data = ("configs", "lexicons", "models")
    shutil.copytree(
        Path(frontend.__file__).parent, tmp_path / "frontend", ignore=shutil.ignore_patterns("*.so", "*.pyd", *data)
    )
    for folder in data:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, preset, json.dumps(texts), json.dumps(FORMATS)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    convert = frontend.load(preset).convert
    assert json.loads(done.stdout) == [[convert(text, format) for text in texts] for format in FORMATS]

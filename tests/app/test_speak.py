import wave

import pytest


def test_the_hum_needs_no_engine(run, tmp_path):
    path = tmp_path / "out.wav"
    for _ in range(2):
        assert run("speak", "你好Привет", "-o", path) == (0, "", "not said: Привет\n")
    with wave.open(str(path)) as sound:
        assert 0.2 < sound.getnframes() / sound.getframerate() < 3


@pytest.mark.parametrize("content", ["你好", "RIFF$\0\0\0WAVEfmt "])
def test_speak_replaces_no_manuscript_or_recording(run, write, content):
    path = write("take.wav", content)
    status, _, error = run("speak", "你好", "-o", path)
    assert (status, "is not from an earlier run" in error, path.read_text()) == (2, True, content)


@pytest.mark.parametrize(
    "arguments, words",
    [
        (("-e", "kokora"), "did you mean 'kokoro'"),
        (("-e", "hts"), "HTS cannot say zh"),
        (("-e", "kokoro", "--model", "."), "has no voices/zf_xiaoxiao.bin"),
        (("-e", "kokoro", "--speed", "0"), "from 0.25 to 4"),
        (("-e", "piper"), "name a Piper voice for zh"),
        (("--voice", "af_heart"), "needs an engine"),
    ],
)
def test_a_fault_is_one_line_and_leaves_no_file(run, tmp_path, arguments, words):
    status, _, error = run("speak", "你好", "-o", tmp_path / "out.wav", *arguments)
    assert (status, words in error, error.count("\n"), list(tmp_path.iterdir())) == (2, True, 1, [])


def test_a_corpus_for_the_aligner(run, write, tmp_path):
    corpus = write("list.csv", "id,text\na,I had read 2.\nb,To read!\n")
    write("wavs/a.wav", b"RIFF")
    arguments = ("mfa", corpus, tmp_path / "wavs", tmp_path / "words.dict", "-c", "en")
    assert run(*arguments)[0] == 0
    transcripts = [(tmp_path / f"wavs/{name}.lab").read_text() for name in "ab"]
    entries = [line.split("\t") for line in (tmp_path / "words.dict").read_text().splitlines()]
    assert transcripts == ["i had read two\n", "to read\n"]
    assert {word for word, _ in entries} == set("".join(transcripts).split())
    assert [phones for word, phones in entries if word == "read"] == ["R EH1 D", "R IY1 D"]
    assert "add --overwrite" in run(*arguments)[2]

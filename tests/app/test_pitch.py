"""The recordings are synthesised from our own output, for a speaker lower and slower than the shipped one."""

import csv
import re
import shutil
import sys

import numpy as np
import pytest

import frontend
from frontend.outputs.timeline import Timeline

soundfile = pytest.importorskip("soundfile")
textgrid = pytest.importorskip("praatio.textgrid")
pytest.importorskip("swift_f0")

RATE = 16_000
TEXTS = [
    "明天早上，我们一起去南门外面买牛奶。",
    "他把那本旧书放回了原来的地方。",
    "这条路有3公里，走慢一点儿也来得及。",
    "雨停以后，院子里满是落叶。",
    "你们老师今年还教音乐吗？",
    "晚饭做好了，快叫妹妹下楼。",
]


@pytest.fixture(scope="module")
def speaker():
    return frontend.load("zh", {"intonation.base": 110, "duration.rate": 0.75})


def synthesise(utt):
    hz = np.repeat(utt.f0.hz, round(RATE * utt.f0.step))
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    voice = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 12)) * (hz > 0)
    return 0.2 * voice + np.random.default_rng(0).normal(0, 0.002, len(hz))


@pytest.fixture(scope="module")
def recordings(speaker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("recordings")
    for number, text in enumerate(TEXTS):
        utt = speaker(text)
        soundfile.write(folder / f"{number}.wav", synthesise(utt), RATE)
        (folder / f"{number}.TextGrid").write_text(utt.export("textgrid"), "utf-8")
    return folder


def table(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def mean_hz(utt):
    return np.mean([hz for hz in utt.f0.hz if hz])


def test_the_fitted_config_speaks_like_the_recordings(run, speaker, recordings, tmp_path):
    folder = shutil.copytree(recordings, tmp_path / "in")
    for name, text in (("short", "今天不来。"), ("other", "她从不肯在深夜给陌生朋友打电话")):
        shutil.copy(folder / "0.wav", folder / f"{name}.wav")
        shutil.copy(folder / "1.TextGrid", folder / f"{name}.TextGrid")
        (folder / f"{name}.txt").write_text(text[:14], "utf-8")
    shutil.copy(folder / "1.TextGrid", folder / "mute.TextGrid")
    status, out, err = run("fit-speaker", folder, "-o", tmp_path / "out")
    assert status == 0 and out.startswith("6 recordings")
    mute, other, short = err.splitlines()
    assert "mute.TextGrid: there is no audio" in mute
    assert "other.TextGrid" in other and "are not those of its text" in other
    assert "short.TextGrid: it has 14 syllables, but its text has 4" in short

    unseen = "河边的柳树已经发芽，孩子们在放风筝。"
    fitted, true = frontend.load(tmp_path / "out/config.yaml")(unseen), speaker(unseen)
    assert mean_hz(fitted) == pytest.approx(mean_hz(true), rel=0.06)
    lengths = [sum(phone.duration for phone in utt.phones) for utt in (fitted, true)]
    assert lengths[0] == pytest.approx(lengths[1], rel=0.1)
    syllables = table(tmp_path / "out/syllables.csv")
    assert len(syllables) == sum(len(Timeline(speaker(text)).syllables) for text in TEXTS)
    assert np.median([float(row["relative_duration"]) for row in syllables]) == pytest.approx(1, abs=0.1)
    assert np.median([abs(float(row["residual_semitones"])) for row in table(tmp_path / "out/residuals.csv")]) < 0.4


def test_syllable_tiers_and_f0_tracks_are_enough(run, speaker, recordings, write, tmp_path):
    for number, text in enumerate(TEXTS[:3]):
        write(f"in/{number}.PitchTier", speaker.convert(text, "pitchtier"))
        grid = textgrid.openTextgrid(str(recordings / f"{number}.TextGrid"), True)
        grid.removeTier("phones")
        grid.save(str(tmp_path / f"in/{number}.TextGrid"), "short_textgrid", True)
    assert run("fit-speaker", tmp_path / "in", "-o", tmp_path / "out", "--strengths", "words")[::2] == (0, "")
    fitted, true = (
        Timeline(it(TEXTS[3])).words[3].end for it in (frontend.load(tmp_path / "out/config.yaml"), speaker)
    )
    assert fitted == pytest.approx(true, rel=0.15)


def test_any_inventory_of_tones_can_be_fitted(run, write, tmp_path):
    """Three level tones, which the table starts out with too close together."""
    levels, random = {"H": 260, "M": 200, "L": 140}, np.random.default_rng(0)
    tones = random.choice(list(levels), 40)
    grid = textgrid.Textgrid()
    intervals = [(0.25 * at, 0.25 * at + 0.25, f"ba{tone}") for at, tone in enumerate(tones)]
    grid.addTier(textgrid.IntervalTier("syllables", intervals, 0, 10))
    write("in/a.f0", "\n".join(str(levels[tone]) for tone in np.repeat(tones, 25)))
    grid.save(str(tmp_path / "in/a.TextGrid"), "long_textgrid", True)
    rows = "".join(
        f"{tone}\t{tone}$\t{value} {value}\t0.5\t1\n" for tone, value in zip("HML", (3.5, 3, 2.5), strict=True)
    )
    assert run("fit-speaker", tmp_path / "in", "--tones", write("t.tsv", f"-\n{rows}"), "-o", tmp_path / "out")[0] == 0
    found = {row["parameter"]: float(row["value"]) for row in table(tmp_path / "out/parameters.csv")}
    assert found["tone H point 1"] > found["tone M point 1"] > found["tone L point 1"]
    assert np.median([abs(float(row["residual_semitones"])) for row in table(tmp_path / "out/residuals.csv")]) < 0.3


def test_a_folder_with_nothing_usable_is_an_error(run, write, recordings, tmp_path):
    write("in/a.TextGrid", (recordings / "0.TextGrid").read_bytes())
    write("in/a.wav", "not audio")
    status, _, err = run("fit-speaker", tmp_path / "in", "-o", tmp_path / "out")
    assert status == 2 and "a.wav: cannot be read as audio" in err and "none of its recordings" in err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["config.yaml", "syllables.csv", "parameters.csv"])
def test_a_users_own_file_is_not_replaced(run, write, recordings, tmp_path, name):
    own = write(f"out/{name}", "my notes")
    status, _, err = run("fit-speaker", recordings, "-o", tmp_path / "out")
    assert status == 2 and f"{name} is not from an earlier fit" in err
    assert list(own.parent.iterdir()) == [own] and own.read_text() == "my notes"


def test_a_second_fit_keeps_comments_and_refuses_another_start(run, recordings, tmp_path):
    fit, config = ("fit-speaker", recordings, "-o", tmp_path), tmp_path / "config.yaml"
    assert run(*fit)[0] == 0
    config.write_text(edited := f"# first take\n{config.read_text()}")
    assert run(*fit)[0] == 0 and config.read_text() == edited
    status, _, err = run(*fit, "-c", "zh-accent")
    assert status == 2 and "extends zh, not zh-accent" in err


def test_a_textgrid_that_cannot_be_used_says_what_to_change(run, write, recordings, tmp_path):
    grid = (recordings / "0.TextGrid").read_text("utf-8")
    for name in ("words", "syllables", "phones"):
        grid = grid.replace(f'"{name}"', f'"my {name}"')
    write("in/a.TextGrid", grid)
    write("in/b.TextGrid", b"ooBinaryFile\x08TextGrid\xff")
    renamed, binary, _ = run("fit-speaker", tmp_path / "in", "-o", tmp_path / "out")[2].splitlines()
    assert "no interval tier is named 'syllables' or" in renamed and "'my phones'" in renamed
    assert "Save as text file" in binary


def test_a_track_may_be_utf16_but_not_in_milliseconds(write):
    from frontend.training.pitch.tracks import read_track

    listing = "Time_s F0_Hz\n0 --undefined--\n0.01 120\n0.02 125\n"
    assert read_track(write("a.f0", listing.encode("utf-16"))).tolist() == [0, 120, 125]
    with pytest.raises(frontend.FrontendError, match="milliseconds"):
        read_track(write("b.csv", "0,120\n10,122\n20,125\n"))


@pytest.mark.parametrize("rate", [8_000, 44_100])
def test_stereo_audio_at_any_rate_is_tracked_without_soxr(monkeypatch, tmp_path, rate):
    from frontend.training.pitch.tracks import read_track

    monkeypatch.setitem(sys.modules, "soxr", None)
    voice = sum(np.sin(2 * np.pi * 150 * harmonic * np.arange(rate) / rate) / harmonic for harmonic in range(1, 12))
    soundfile.write(tmp_path / "a.wav", 0.2 * np.column_stack([voice, voice]), rate)
    track = read_track(tmp_path / "a.wav")
    assert len(track) == pytest.approx(100, abs=3) and np.median(track) == pytest.approx(150, rel=0.02)


def test_a_casual_stage_does_not_change_what_was_recorded(run, speaker, write, tmp_path):
    utt = speaker(TEXTS[1])
    write("in/a.PitchTier", utt.export("pitchtier"))
    write("in/a.TextGrid", re.sub(r'"[a-z]+[1-5]"', '"字"', utt.export("textgrid")))  # no pinyin to go by
    assert run("fit-speaker", tmp_path / "in", "-o", tmp_path, "-c", "zh-casual", "--set", "casual.amount=50")[0] == 0
    assert [row["syllable"] for row in table(tmp_path / "syllables.csv")] == [it.surface for it in utt.syllables]
    assert frontend.load(tmp_path / "config.yaml").convert(TEXTS[1]) != utt.export("pinyin")


def test_tones_that_find_no_label_are_an_error(run, write, recordings, tmp_path):
    tones = write("t.tsv", "-\nH\tH$\t5 5\t0.5\t1\n")
    status, _, err = run("fit-speaker", recordings, "--tones", tones, "-o", tmp_path / "out")
    assert status == 2 and "no tone in the table finds" in err


def test_plot_draws_over_measured_pitch(run, zh, recordings, tmp_path):
    given = ("--f0", recordings / "2.wav", "--textgrid", recordings / "2.TextGrid")
    assert run("plot", TEXTS[2], "-o", tmp_path / "a.svg", *given)[::2] == (0, "")
    drawn = (tmp_path / "a.svg").read_text("utf-8")
    for label in (*Timeline(zh(TEXTS[2])).spellings, "measured", "gong1", "#4", "boundary tone"):
        assert f">{label}</text>" in drawn


def test_plot_does_without_a_font_for_hanzi(run, tmp_path, monkeypatch):
    from matplotlib.font_manager import fontManager

    monkeypatch.setattr(fontManager, "ttflist", [it for it in fontManager.ttflist if it.name == "DejaVu Sans"])
    status, _, err = run("plot", "你好", "-o", tmp_path / "a.png")
    assert status == 0 and "no installed font" in err
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [("。", "a.png", "nothing to say"), ("好", "a.txt", "must end"), ("好。" * 200, "a.png", "60 seconds")],
)
def test_plot_explains_what_it_cannot_draw(run, tmp_path, text, name, cause):
    status, _, err = run("plot", text, "-o", tmp_path / name)
    assert status == 2 and cause in err


def test_a_plot_replaces_only_a_plot(run, write, tmp_path):
    assert [run("plot", "好", "-o", tmp_path / "a.svg")[0] for _ in range(2)] == [0, 0]
    figure = write("b.svg", "<svg/>")
    assert "not from an earlier run" in run("plot", "好", "-o", figure)[2]
    assert figure.read_text() == "<svg/>"

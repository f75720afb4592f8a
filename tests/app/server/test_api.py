import json
import multiprocessing
import tempfile

import pytest

from frontend import FrontendError
from frontend.app.server import dispatch
from frontend.app.server.service import Offer, Service

TEXT = "他花了3.5元。"


def result(client, **body):
    answer = client.post("/v1/analyze", json=body)
    assert answer.status_code == 200, answer.text
    return answer.json()["result"]


def test_analyze_gives_what_convert_gives(client, zh):
    assert result(client, text=TEXT, config="zh", format="spoken") == "他花了三点五元。"
    assert result(client, text=TEXT) == zh.convert(TEXT)
    assert result(client, text=TEXT, format="json") == json.loads(zh.convert(TEXT, "json"))
    assert result(client, text="") == ""


def test_a_format_takes_its_options(client, zh):
    assert result(client, text="你好", format="kokoro", options={"surface": False}) != zh.convert("你好", "kokoro")


def test_a_body_is_json_whatever_it_is_called(client):
    body = b'\xef\xbb\xbf{"text": "3\\ud800", "format": "spoken"}'
    answer = client.post("/v1/analyze", content=body, headers={"Content-Type": "application/x-www-form-urlencoded"})
    assert answer.json()["result"].startswith("三")


def test_presets_load_only_when_they_are_asked_for():
    service = Service(Offer.of())
    service.warm(every=False)
    assert list(service.pipelines) == ["zh"]
    assert {"en", "ja", "zh-tw"} < set(service.offer.configs)


def test_each_language_has_its_own_format_and_lexicons(serve, write):
    lexicons = [str(write("names.tsv", "乐乐\tyue4 yue4")), f"en={write('brands.tsv', 'Qwen,K W EH1 N')}"]
    client = serve({"configs": ["zh", "en", "ja"], "lexicons": lexicons})
    assert result(client, text="乐乐") == "yue4 yue4"
    assert result(client, text="乐乐", lexicons=[]) != "yue4 yue4"
    assert result(client, text="Qwen", config="en", lexicons=["brands"]) == "K W EH1 N"
    assert result(client, text="傘", config="ja") == "カサ"
    assert client.get("/v1/info").json()["configs"]["en"]["lexicons"] == ["brands"]


def test_a_requests_own_entries_and_corrections_are_for_it_alone(client):
    before = result(client, text="乐乐用Qwen")
    own = {"乐乐": "yue4 yue4", "Qwen": {"say": "千问"}}
    assert result(client, text="乐乐用Qwen", lexicon=own) == "yue4 yue4 yong4 qian1 wen4"
    assert "yong1" in result(client, text="乐乐用Qwen", corrections=[{"text": "用", "reading": "yong1"}])
    assert result(client, text="乐乐用Qwen") == before


def test_a_request_names_no_path_and_no_module(client, write):
    config, lexicon = str(write("mine.yaml", "extends: zh")), str(write("words.tsv", "他\tta4"))
    for named, cause in [
        ({"config": config}, "unknown config"),
        ({"config": "en"}, "unknown config"),
        ({"lexicons": [lexicon]}, "unknown lexicon"),
        ({"lexicon": lexicon}, "lexicon: Input should be a valid dictionary"),
        ({"corrections": lexicon}, "corrections: Input should be a valid list"),
        ({"format": "frontend.outputs.spoken:Spoken"}, "unknown format"),
        ({"format": "piper", "options": {"voice": lexicon}}, "the option 'voice' names a file"),
        ({"options": {"lexicon": lexicon}}, "the format 'pinyin': unknown option"),
    ]:
        answer = client.post("/v1/analyze", json={"text": "他", **named})
        assert answer.is_client_error and answer.json()["error"].startswith(cause)


@pytest.mark.parametrize(
    "body, status, cause",
    [
        (b'{"text": ', 422, "not JSON"),
        (b"[1]", 422, "expected a JSON object"),
        (b"{}", 422, "text: Field required"),
        (b'{"text": "a", "fromat": "json"}', 422, "fromat: this message takes no such key; did you mean 'format'?"),
        (b'{"text": "a", "lang": "en"}', 422, "lang: this message takes no such key; did you mean 'config'?"),
        (b'{"text": "a", "early": 5}', 422, "a stream takes it in its first message"),
        ('{"text": "他"}'.encode("gb18030"), 400, "the body is not UTF-8"),
        (b'{"text": "a", "format": "pinyn"}', 400, "did you mean 'pinyin'"),
        (b'{"text": "a", "markup": "html"}', 400, "unknown markup"),
        ('{"text": "他", "lexicon": {"他": "tq1"}}'.encode(), 400, "'tq1' is not a syllable"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(client, body, status, cause):
    answer = client.post("/v1/analyze", content=body)
    assert answer.status_code == status and cause in answer.json()["error"]


def test_batch_keeps_order_and_names_a_bad_text(client, zh):
    texts = [TEXT, "", "银行"]
    assert client.post("/v1/batch", json={"texts": texts}).json() == {"results": list(zh.convert_many(texts))}
    answer = client.post("/v1/batch", json={"texts": ["<speak>好</speak>", "<speak><p></speak>"], "markup": "ssml"})
    assert answer.json()["error"].startswith("texts[1]: ")


def test_size_is_limited_however_it_is_sent(serve):
    client, large = serve(longest=10), b" " * 400_000
    assert client.post("/v1/analyze", json={"text": "好" * 10}).status_code == 200
    assert client.post("/v1/analyze", json={"text": "好" * 11}).status_code == 413
    assert client.post("/v1/batch", json={"texts": ["好" * 6] * 2}).status_code == 413
    assert client.post("/v1/analyze", content=large).status_code == 413
    assert client.post("/v1/analyze", content=iter([large])).status_code == 413


def test_large_requests_go_to_a_worker_that_is_replaced_if_it_dies(serve, zh, write, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    lexicon, others = write("words.tsv", "花\thua4"), set(multiprocessing.active_children())
    client, text = serve({"lexicons": [str(lexicon)]}), TEXT * 500
    result(client, text=TEXT)
    assert set(multiprocessing.active_children()) == others
    assert result(client, text=text, format="json") == json.loads(zh.convert(text, "json", lexicon=lexicon))
    assert [list(spool.iterdir()) for spool in tmp_path.glob("tts-frontend-*")] == [[]]
    assert "unknown format" in client.post("/v1/analyze", json={"text": text, "format": "x"}).json()["error"]
    [worker] = set(multiprocessing.active_children()) - others
    worker.kill()
    assert client.post("/v1/analyze", json={"text": text}).status_code == 503
    assert result(client, text=text) == zh.convert(text, lexicon=lexicon)
    monkeypatch.setattr(dispatch, "MOST_WAITING", 0)
    assert client.post("/v1/analyze", json={"text": text}).headers["Retry-After"] == "1"
    assert result(client, text=TEXT)


def test_health_and_openapi(client):
    assert client.get("/health").json() == {"status": "ok"}
    assert set(client.get("/openapi.json").json()["paths"]) == {"/v1/analyze", "/v1/batch", "/v1/info", "/health"}
    assert client.get("/docs").status_code == 404


def test_a_stream_gives_each_sentence_once_it_has_ended(client):
    with client.websocket_connect("/v1/stream") as socket:
        socket.send_json({"format": "spoken", "lexicon": {"Qwen": {"say": "千问"}}, "text": "他花了3"})
        socket.send_json({"text": ".5元。用Qw"})
        assert socket.receive_json() == {"start": 0, "end": 8, "result": "他花了三点五元。"}
        socket.send_json({"text": "en", "then": "flush"})
        assert [socket.receive_json().get(key) for key in ("result", "done")] == ["用千问", "flush"]
        socket.send_json({"text": "不要了", "then": "cancel"})
        assert socket.receive_json() == {"done": "cancel"}
        socket.send_json({"format": "json"})
        assert socket.receive_json()["error"].startswith("format: ")
        socket.send_json({"text": TEXT * 100, "then": "close"})
        assert [socket.receive_json()["result"] for _ in range(100)] == ["他花了三点五元。"] * 100
        assert socket.receive_json() == {"done": "close"}


def test_a_stream_with_bad_options_is_closed(client):
    with client.websocket_connect("/v1/stream") as socket:
        socket.send_json({"config": "klingon"})
        assert "unknown config" in socket.receive_json()["error"]
        assert socket.receive()["code"] == 1008


def test_what_is_wrong_shows_at_the_start(write, tmp_path):
    with pytest.raises(FrontendError, match=r"words\.tsv, line 1: 'tq1' is not a syllable"):
        Service(Offer.of(["zh"], lexicons=[str(write("words.tsv", "他\ttq1"))])).warm(every=True)
    with pytest.raises(FrontendError, match="no config that is served is for the language en"):
        Offer.of(["zh"], lexicons=["en=words.tsv"])
    with pytest.raises(FrontendError, match="there is no folder"):
        Offer.of(["zh"], corrections=tmp_path / "missing/fixes.jsonl")
    with pytest.raises(FrontendError, match="not a corrections file"):
        Offer.of(["zh"], corrections=write("novel.txt", "很久以前"))


def test_an_error_names_a_file_but_not_its_folder(serve, tmp_path):
    (folder := tmp_path / "my files").mkdir()
    (folder / "mine.yaml").write_text("extends: zh\nformats: {piper: {voice: /nowhere/voices/a.json}}\n")
    client = serve({"configs": [str(folder / "mine.yaml")], "corrections": folder / "fixes.jsonl"})
    errors = [client.post("/v1/analyze", json={"text": "好", "format": "piper"}).json()["error"]]
    (folder / "fixes.jsonl").write_text("damaged")
    errors.append(client.post("/v1/analyze", json={"text": "好"}).json()["error"])
    with client.websocket_connect("/v1/stream") as socket:
        socket.send_json({"text": "好"})
        errors.append(socket.receive_json()["error"])
    assert "a.json" in errors[0] and all(error.startswith("fixes.jsonl") for error in errors[1:])
    assert not any("/" in error for error in errors)


def test_other_languages_are_loaded_with_their_host():
    service = Service(Offer.of(["zh"]))
    service.warm(every=False)
    assert [guest.is_loaded for guest in service.pipelines["zh"].stages["guests"].guests.values()] == [True]


@pytest.mark.parametrize(
    "body, place", [({"fromat": "json"}, "fromat"), ({"lexicon": {"你": {"pinyin": "ni3"}}}, "lexicon.你.pinyin")]
)
def test_a_wrong_key_is_named(client, body, place):
    answer = client.post("/v1/analyze", json={"text": "你", **body})
    assert answer.json()["error"].startswith(f"{place}: this message takes no such key")


def test_a_wrong_route_or_method_names_the_right_one(client):
    assert "POST /v1/analyze" in client.post("/analyze", json={"text": "好"}).json()["error"]
    assert client.get("/v1/analyze").json() == {"error": "this route takes POST, not GET"}

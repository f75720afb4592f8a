import pytest

import frontend
from frontend.corpus.abbreviator import Abbreviator
from frontend.corpus.full_names import form_by_rule, full_names
from frontend.corpus.sample import Sample, read_sample


@pytest.fixture(scope="module")
def model(zh):
    return Abbreviator(zh)


def test_the_shipped_model_keeps_the_script(model):
    ranked = model(["北京师范大学", "環境保護局"])
    assert [each[0].abbreviation for each in ranked] == ["北师大", "環保局"]
    assert sum(each.probability for each in ranked[0]) == pytest.approx(1)


def test_latin_words_stay_whole(model):
    alone, company = model(["hello", "TCL集团股份有限公司"])
    assert [each.abbreviation for each in alone] == ["hello"]
    assert all(each.abbreviation.startswith("TCL") for each in company)


@pytest.mark.parametrize("name", ["", "北京 大学", "长" * 41])
def test_what_is_no_name_is_refused(model, name):
    with pytest.raises(frontend.FrontendError, match="a name has 1 to 40 characters"):
        model([name])


def test_an_abbreviation_inherits_its_readings(zh, model):
    sample = read_sample(zh, ["人民银行今天降息。", "他在人民银行工作。", "有人正在进行调查，行人很多。"])
    best = full_names(sample, model, "人行")[0]
    assert (best.full_name, best.reading, best.occurrences) == ("人民银行", "ren2 hang2", 2)
    assert full_names(sample, model, "北大") == []


def test_the_rule_ignores_the_abbreviations_own_instances():
    runs = ["台北县", "台东县", "台南县", "北方" * 30, "其他" * 200]
    formed = form_by_rule(Sample.of(runs), "台北县")
    assert formed.abbreviation == "北县" and formed.first > 2 > formed.second
    assert form_by_rule(Sample.of([*runs, *["北县"] * 50]), "台北县").abbreviation == "北县"


def test_an_experiment_learns_from_a_file_of_pairs(run, write, tmp_path):
    import json

    from frontend.core.files import CONFIGS

    write("pairs.txt", "京学: 北京/ns 大学/n\n汉学：武汉大学\n门学: 厦门大学\nn: 巧克力\n")
    write("new.txt", "州学: 苏州大学\n")
    design = f"""
        config: {CONFIGS / "corpus/abbreviate.yaml"}
        corpora: {{pairs: &pairs {{path: ./pairs.txt, format: "frontend.training.corpus.abbreviations:pairs"}}}}
        evaluations:
          new: {{metric: "frontend.training.corpus.abbreviations:top_choices", corpus: {{<<: *pairs, path: ./new.txt}}}}
        variants:
          shipped:
          learnt: {{set: {{abbreviate: {{corpora: [*pairs], cedict: false}}}}, train: [abbreviate]}}
    """
    assert run("experiment", write("design.yaml", design), "--output", tmp_path / "out")[0] == 0
    scores = json.loads((tmp_path / "out/results.json").read_text())["evaluations"]["new"]
    assert [each["figures"]["top 1"]["value"] for each in scores.values()] == [0, 100]

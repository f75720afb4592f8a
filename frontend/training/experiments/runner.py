"""Runs an experiment: checks every variant, then trains and scores what the cache lacks."""

import json
from collections.abc import Callable
from pathlib import Path

from frontend import __version__
from frontend.api.pipeline import Pipeline
from frontend.core.config import Config
from frontend.core.errors import FrontendError, unknown
from frontend.core.model import CARD, Model
from frontend.core.training import Corpus
from frontend.training import corpora, evaluation
from frontend.training.example import Example
from frontend.training.experiments import results
from frontend.training.experiments.cache import Cache
from frontend.training.experiments.design import Design, Layer, Setting, Variant
from frontend.training.experiments.results import Record
from frontend.training.job import Job
from frontend.training.train import run_job, trainable


class Runner:
    """`say` is told of each piece of work as it starts."""

    def __init__(self, design: Design, data: Path, output: Path, say: Callable[[str], None] = lambda _: None) -> None:
        self.design, self.data, self.say = design, data, say
        self.cache = Cache(output.resolve() / "cache", data)
        self.done = dict.fromkeys(("trained", "scored", "reused"), 0)
        self._opened: corpora.Opened = {}
        self._examples: dict[Corpus, list[Example]] = {}

    def run(self) -> Record:
        design = self.design
        # A slip in the last variant should not come to light after the others have been trained.
        for variant in design.variants:
            self._check(variant)
        scores: dict[str, dict[str, Record]] = {name: {} for name in design.outline.evaluations}
        variants = {}
        for variant in design.variants:
            config, models = design.base(), {}
            for layer in variant.layers:
                for name in self._apply(config, layer):
                    models[name] = self._train(config, name, variant, layer)
            pipeline = Pipeline(config)
            for name in variant.evaluations:
                scores[name][variant.name] = self._score(pipeline, name, variant)
            variants[variant.name] = {
                "settings": {each.dotted: each.value for layer in variant.layers for each in layer.settings},
                "models": {name: str(folder) for name, folder in models.items()},
                "tables": {title: rows for folder in models.values() for title, rows in _learnt(folder).items()},
                "fingerprint": pipeline.fingerprint,
            }
        for each in scores.values():
            results.compare(each)
        return {
            "title": design.outline.title or design.path.stem,
            "description": design.outline.description,
            "version": __version__,
            "config": design.outline.config,
            "seed": design.outline.seed,
            "quick": design.quick is not None,
            "variants": variants,
            "evaluations": {name: each for name, each in scores.items() if each},
        }

    def _apply(self, config: Config, layer: Layer) -> list[str]:
        """Applies a layer's settings, and gives the stages that it trains, in running order."""
        for setting in layer.settings:
            self.design.apply(config, setting)
        if not layer.train:
            return []
        stages = dict(config.stages())
        for name in layer.train:
            if name in stages and "model" not in stages[name] and name not in self.design.base().values["stages"]:
                self._use(config, name, self.cache.folder / "untrained", layer)
        known = trainable(Pipeline(config, load=False))
        for index, name in enumerate(layer.train):
            if name not in known:
                raise self.design.error((*layer.at, "train", index), unknown("trainable stage", name, known))
        kept = self.design.quick.keep if self.design.quick else ()
        return [name for name in known if name in layer.train and name not in kept]

    def _use(self, config: Config, name: str, folder: Path, layer: Layer) -> None:
        self.design.apply(config, Setting(f"stages.{name}.model", str(folder), (*layer.at, "train")))

    def outline(self, variant: Variant) -> tuple[Config, list[str]]:
        """A variant's config before any training, and the stages that it trains."""
        config = self.design.base()
        return config, [name for layer in variant.layers for name in self._apply(config, layer)]

    def _check(self, variant: Variant) -> None:
        config, trained = self.outline(variant)
        pipeline = Pipeline(config, load=False)
        for name in trained:
            if name in pipeline.stages:
                corpora.check(config, vars(pipeline.stages[name].options), ("stages", name), self.data)
        for name in variant.evaluations:
            if name not in pipeline.evaluations:
                raise config.error(("evaluation", name), "to leave it out, list the others in `evaluations`")
            try:
                evaluation.find_metric(pipeline.evaluations[name].metric)
            except FrontendError as error:
                raise config.error(("evaluation", name, "metric"), error) from None
            corpora.check(config, vars(pipeline.evaluations[name]), ("evaluation", name), self.data)

    def _train(self, config: Config, name: str, variant: Variant, layer: Layer) -> Path:
        limit = self.design.quick.training if self.design.quick else None
        folder = self.cache.model(Pipeline(config, load=False), name, limit)
        self._use(config, name, folder, layer)
        if _is_whole(folder):
            self.done["reused"] += 1
        else:
            self.say(f"{variant.name}: training {name}")
            run_job(Job(Pipeline(config, load=False), name, self.data, limit=limit, opened=self._opened), folder)
            self.done["trained"] += 1
        return folder

    def _score(self, pipeline: Pipeline, name: str, variant: Variant) -> Record:
        limit = self.design.quick.scoring if self.design.quick else None
        wanted, seed = pipeline.evaluations[name], self.design.outline.seed
        file = self.cache.score(pipeline, wanted, limit, seed)
        if kept := _read_json(file):
            self.done["reused"] += 1
            return kept
        self.say(f"{variant.name}: scoring {name}")
        if wanted.corpus not in self._examples:
            self._examples[wanted.corpus] = corpora.read([wanted.corpus], self.data, limit, self._opened)
        score = evaluation.score(pipeline, wanted, self.data, self._examples[wanted.corpus], limit)
        record = results.record(score, seed)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(record), "utf-8")
        self.done["scored"] += 1
        return record


def _read_json(file: Path) -> Record:
    """Empty if the file is missing, or an interrupted run left it half written."""
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _is_whole(folder: Path) -> bool:
    try:
        Model(folder, _read_json(folder / CARD).get("kind", ""))
    except FrontendError:
        return False
    return True


def _learnt(folder: Path) -> Record:
    """The tables in which a trainer shows what it learnt."""
    return dict(_read_json(folder / CARD).get("tables", {}))

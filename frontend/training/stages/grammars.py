"""Compiles a language's non-standard-word grammars."""

from importlib import import_module

import numpy as np

from frontend.core.files import read_table
from frontend.core.schema import TAGS
from frontend.kernels import codes
from frontend.training.automata import TransducerTable, double_array, shared_blocks, tag_acceptor
from frontend.training.job import Job, Trained


def train(job: Job) -> Trained:
    module, tables = import_module(job.require("grammars")), job.require("tables")
    costs = {tag: float(cost) for tag, cost in read_table(tables / "tags.tsv", 2)}
    tags = list(dict.fromkeys([*TAGS, *costs]))
    grammars = module.build(tables)
    sets: dict[int, int] = {}
    arrays = shared_blocks("spans", *tag_acceptor({tags.index(tag): grammars[tag] for tag in costs}, sets))
    if hasattr(module, "build_spelled"):  # only where the language's own script has numerals
        spelled = {tags.index(tag): fst for tag, fst in module.build_spelled(tables).items()}
        arrays |= double_array("spelled", *tag_acceptor(spelled, sets))
    arrays["sets"] = np.array([(bits & codes.HASH_MASK, bits >> codes.MASK_BITS) for bits in sets], np.int32).ravel()
    least = [min(cost for tag, cost in costs.items() if bits >> tags.index(tag) & 1) for bits in sets]
    arrays["costs"] = np.round(np.array(least) * codes.SPAN_COST).astype(np.int32)
    table = TransducerTable()
    starts = {name: table.add(grammars[name]) for name in job.progress(sorted(grammars), "compiling", "grammar")}
    credits = ["This project's grammars and tables (Apache-2.0)"]
    variants = {
        option: {"values": values.split(), "tags": varied.split()}
        for option, values, varied in read_table(tables / "variants.tsv", 3)
    }
    settings = {"tags": tags, "starts": starts, "variants": variants}
    return Trained("grammars", arrays | table.arrays(), settings, credits=credits)

"""Runs the manual's Python examples. `npm test` runs the others."""

import re

import pytest
import trl
from support import PROJECT, respond
from test_trl import tiny_trainer

ROOT = PROJECT.parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")]
BLOCK = re.compile(r"^(`{3,})python\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
EXAMPLES = [
    pytest.param(code, id=f"{page.relative_to(ROOT)}:{number}")
    for page in sorted(PAGES)
    for number, (_, code) in enumerate(BLOCK.findall(page.read_text()), 1)
]


def test_finds_every_example():
    assert len(EXAMPLES) == sum(page.read_text().count("```python\n") for page in PAGES) > 0


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code, tmp_path, monkeypatch):
    trainers = []

    def one_step_trainer(_model, reward_funcs, train_dataset):
        """TRL's own trainer, with a tiny model in place of the reader's."""
        replies = [respond(answer) for answer in range(10)]
        trainers.append(tiny_trainer(tmp_path, reward_funcs, train_dataset, replies))
        return trainers[-1]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(trl, "GRPOTrainer", one_step_trainer)
    exec(code, {"model": None, "GRPOTrainer": one_step_trainer})

    assert len(trainers) == code.count("GRPOTrainer(")
    for trainer in trainers:
        assert trainer.state.log_history[0]["mathcheck/mathematical_rejection"] > 0
